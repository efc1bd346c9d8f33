/**
 * The sources of Toybench's models and sounds, and the tools that bake them. None of this code
 * ships in the app.
 */
package toybench.assets;
