/**
 * Running a simulation: the clock that paces it, the record of what went into it, and replays.
 * Works for any game through {@code sim}, and names none.
 */
package toybench.engine.run;
