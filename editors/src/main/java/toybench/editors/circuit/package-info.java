/** The circuit editor: its window and panels, on the frame that every editor shares. */
package toybench.editors.circuit;
