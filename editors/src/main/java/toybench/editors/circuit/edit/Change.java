package toybench.editors.circuit.edit;

/** A level after an edit, and what is selected then. */
public record Change(Plan plan, Piece selection) {}
