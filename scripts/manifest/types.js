import ts from 'typescript';

const FORMAT =
  ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;
const WRITTEN_OUT = FORMAT | ts.TypeFormatFlags.InTypeAlias;

/** Asks the compiler for the types of members, as the analyzer knows only the generic base's. */
export function typeReader(entries) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const program = ts.createProgram(entries, options);
  const checker = program.getTypeChecker();

  // A reader learns more from 'dark' | 'auto' than from the name of that union.
  const describe = (type) => ({
    text: checker.typeToString(type, undefined, type.isUnion() ? WRITTEN_OUT : FORMAT),
  });

  return (entry, className, memberName) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(entry));
    const exported = checker.tryGetMemberInModuleExports(className, module);
    const instance = checker.getDeclaredTypeOfSymbol(checker.getAliasedSymbol(exported));
    const member = instance.getProperty(memberName);
    if (!member) throw new Error(`${className} is documented with ${memberName}, and has none.`);
    const type = checker.getTypeOfSymbol(member);
    const [signature] = type.getCallSignatures();
    if (!signature) return { type: describe(type) };
    const parameters = signature.parameters.map((parameter) => ({
      name: parameter.name,
      type: describe(checker.getNonNullableType(checker.getTypeOfSymbol(parameter))),
      optional: checker.isOptionalParameter(parameter.valueDeclaration) || undefined,
    }));
    return { parameters, return: { type: describe(signature.getReturnType()) } };
  };
}
