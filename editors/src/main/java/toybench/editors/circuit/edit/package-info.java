/**
 * What the circuit editor's tools do to a level, and its live simulation. No window, so tests can
 * drive them.
 */
package toybench.editors.circuit.edit;
