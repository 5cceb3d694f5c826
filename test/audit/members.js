// The members of Foundry that the source reads, calls, overrides or passes as options, as the compiler resolves them.
import ts from "typescript";

const isFoundrys = (declaration) => declaration.getSourceFile().fileName.includes("/foundry-vtt-types/");

/** The outermost class, interface or namespace that holds a declaration. */
function ownerOf(declaration) {
  let owner = "global";
  for (let node = declaration.parent; node; node = node.parent) {
    if (node.name && ts.isIdentifier(node.name) && node.name.text !== "global") owner = node.name.text;
  }
  return owner.replace(/^(_|Base|Internal|Any)+(?=[A-Z])/, "");
}

function symbolsAt(checker, node) {
  const { parent, text } = node;
  const memberOf = (type) => type && checker.getPropertyOfType(checker.getNonNullableType(type), text);
  if (ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === node) {
    return [ts.isObjectBindingPattern(parent.parent) && memberOf(checker.getTypeAtLocation(parent.parent))];
  }
  if (parent.name !== node || ts.isPropertyAccessExpression(parent)) return [checker.getSymbolAtLocation(node)];
  if (ts.isObjectLiteralExpression(parent.parent)) return [memberOf(checker.getContextualType(parent.parent))];
  if (!ts.isClassLike(parent.parent)) return [];
  const base = parent.parent.heritageClauses?.[0].types[0];
  return base ? [base, base.expression].map((side) => memberOf(checker.getTypeAtLocation(side))) : [];
}

/** A name that the types lack or that a cast has cut off from them, and yet can only be Foundry's. */
function isUntyped(checker, node) {
  const { parent, text } = node;
  if (parent.name !== node) return false;
  if (ts.isMethodDeclaration(parent)) return text.startsWith("_");
  return ts.isPropertyAccessExpression(parent) && !checker.getSymbolAtLocation(node) && isOnFoundrys(checker, parent);
}

function isOnFoundrys(checker, { expression }) {
  const type = checker.getNonNullableType(checker.getTypeAtLocation(expression));
  return !type.getStringIndexType() && !!type.getSymbol()?.declarations?.some(isFoundrys);
}

/** Each member as "Owner.name", with the files that use it. */
export function membersUsed() {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile("tsconfig.json", {}, ts.sys);
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const uses = new Map();

  function nameOf(node) {
    const declarations = symbolsAt(checker, node).flatMap((symbol) => symbol?.declarations?.[0] ?? []);
    const declaration = declarations.find(isFoundrys);
    if (declaration) return `${ownerOf(declaration)}.${node.text}`;
    // A method that overrides one of Fray's own is counted where that one is.
    return declarations.length === 0 && isUntyped(checker, node) ? `untyped.${node.text}` : null;
  }

  function visit(node, file) {
    const isType = ts.isTypeNode(node) && !ts.isExpressionWithTypeArguments(node);
    if (isType || ts.isModuleDeclaration(node) || ts.isImportDeclaration(node)) return;
    const name = ts.isIdentifier(node) && nameOf(node);
    if (name) uses.set(name, (uses.get(name) ?? new Set()).add(file));
    ts.forEachChild(node, (child) => visit(child, file));
  }

  for (const path of fileNames) visit(program.getSourceFile(path), path.slice(path.lastIndexOf("src/")));
  return uses;
}
