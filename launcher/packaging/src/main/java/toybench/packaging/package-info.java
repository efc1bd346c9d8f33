/**
 * Builds the app for the start scripts, and turns it into an installer. It may use the engine's
 * JSON reader; nothing in the app may use it.
 */
package toybench.packaging;
