package toybench.games.mousehouse.rules.mouse;

/** Something that happened to a mouse in a tick, for the view to turn into motion and sound. */
public sealed interface Happening {
  /** It left the ground by its own legs. */
  record Jumped() implements Happening {}

  /** It came down, this far below the top of its flight. */
  record Landed(double drop) implements Happening {}

  /** A toaster threw it. */
  record Toasted(int piece) implements Happening {}

  /** A rolling pin hit it. */
  record Knocked(int piece) implements Happening {}

  /** A mousetrap caught it. */
  record Trapped(int piece) implements Happening {}

  /** It is back at its checkpoint. */
  record Returned() implements Happening {}

  /** It has a new checkpoint. */
  record Checked(int piece) implements Happening {}

  /** It took a wedge. */
  record Ate(int piece) implements Happening {}

  /** It took the golden cheese. */
  record Finished() implements Happening {}
}
