/** Feeds damaged and large inputs to every reader. See docs/robustness.md. */
package toybench.app.fuzz;
