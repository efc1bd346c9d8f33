package toybench.ui.sound;

import java.io.IOException;

/** A sound that is decoded a slice at a time, so that it can start before it is whole. */
interface Loading {
  /** Decodes the next slice, and returns all that there is so far. */
  Samples more() throws IOException;
}
