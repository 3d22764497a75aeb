// Eleventy ships no declarations. These are the members that the build uses.
declare module '@11ty/eleventy' {
  export interface Config {
    setLibrary(format: string, library: unknown): void;
    setIncludesDirectory(folder: string): void;
    setTemplateFormats(formats: string[]): void;
    addTemplate(path: string, content: string, data: object): void;
    addPassthroughCopy(targets: Record<string, string>): void;
  }

  export default class Eleventy {
    constructor(
      input: string,
      output: string,
      options: { quietMode: boolean; configPath: false; config(config: Config): void },
    );
    write(): Promise<unknown>;
  }
}
