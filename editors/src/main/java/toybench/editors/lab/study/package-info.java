/**
 * The questions that the lab answers. Each study sets the engine's lab a job, and shows its result.
 */
package toybench.editors.lab.study;
