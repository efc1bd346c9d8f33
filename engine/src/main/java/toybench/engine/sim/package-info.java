/**
 * The contract between a game and everything that runs it: content, a seed and one input frame a
 * tick go in, and state comes out. Touches {@code content} only.
 */
package toybench.engine.sim;
