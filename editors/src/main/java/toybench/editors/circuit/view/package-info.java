/** The circuit editor's work area: the board, the marks over it, and the timing diagram. */
package toybench.editors.circuit.view;
