import { transformSync } from 'esbuild';

/**
 * Minifies the source text of a `css` literal. The template minifier's own choice, Lightning CSS,
 * folds `translate` and `scale` into `transform`, which changes what animations do.
 */
export function minifyCss(literal) {
  const css = literal.replaceAll('\\', 'BACKSLASH_');
  const { code, warnings } = transformSync(css, { loader: 'css', minify: true, charset: 'utf8' });
  if (warnings.length > 0) throw new Error(`${warnings[0].text}: ${warnings[0].location.lineText}`);
  return (
    code
      .trim()
      // esbuild leaves the values of custom properties, and `var()` fallbacks, as they were typed.
      .replace(/(--[\w-]+:|[,(]) | ([*/]) | (\))/g, '$1$2$3')
      .replaceAll('BACKSLASH_', '\\')
  );
}
