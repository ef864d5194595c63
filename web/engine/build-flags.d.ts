// The build fills these in, so that a scene carries only the code that it needs.

/** The scene is a soft one, with a cover. */
declare const SOFT: boolean;
/** The scene runs a site's own shader. */
declare const SHADER: boolean;
