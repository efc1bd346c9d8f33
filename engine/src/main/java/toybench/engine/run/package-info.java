/**
 * Running a simulation: the clock that paces it, the record of what went into it, replays and
 * rewinding. Works for any game through {@code sim}, and names none.
 */
package toybench.engine.run;
