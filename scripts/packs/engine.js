import { importSource } from "../import-source.js";

export const [{ SPANS }, { everywhere }, { square }, { hexTiling }] = await Promise.all(
  ["rules/model/profile", "rules/harm/hit-locations", "geometry/square", "geometry/hex"].map((name) =>
    importSource(`src/${name}.ts`),
  ),
);
