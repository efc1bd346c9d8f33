package toybench.editors.circuit.edit;

/** Why an edit was not made. */
public enum Refusal {
  NO_ROOM,
  NO_WAY,
  NO_WIRE_HERE,
  SWITCHES,
  FULL,
  NO_FIXED_WIRE,
  NO_FIXED_GATE,
  IN_THE_WAY,
  UNSETTLED
}
