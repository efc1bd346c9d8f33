/**
 * Packs as zips: writing one, reading one however it was made, and adding it to a user's own pack.
 * Builds on the content package, which knows nothing of this one.
 */
package toybench.engine.archive;
