/** A bulb's goal as a column of a truth table, and as an expression. No window, and no board. */
package toybench.editors.circuit.logic;
