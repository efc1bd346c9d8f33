/**
 * The Balance lab's screen: what to test on the left, and a page for each study on the right. It
 * knows games only through their contracts, and leaves the playing to the engine's lab.
 */
package toybench.editors.lab;
