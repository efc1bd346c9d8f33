package toybench.ui.game;

import java.nio.file.Path;
import java.util.SortedMap;
import javafx.scene.layout.Region;
import toybench.engine.BadInputException;
import toybench.engine.content.Asset;
import toybench.engine.content.Content;
import toybench.engine.content.ContentKind;
import toybench.ui.text.Words;

/**
 * A panel beside the Loadout editor's table, in which a game shows the selected row with its own
 * models and rules. It brings its own stylesheet. Only {@link #fitModel} may be called off the
 * JavaFX thread.
 */
public interface Showroom extends AutoCloseable {
  /** The size that a showroom asks for. It fills whatever it is given. */
  double WIDTH = 380;

  double HEIGHT = 260;

  /**
   * What gives a row a user's model.
   *
   * @param files to add, by their paths within the game's folder of a pack. Each is named after its
   *     bytes, so it never replaces a file that an undone row or another row needs.
   * @param fields the texts to set in the row, by dotted path such as {@code look.detailed}
   */
  record FittedModel(SortedMap<String, Asset> files, SortedMap<String, String> fields) {}

  /** Only says that the computer has no 3D graphics. */
  static Showroom without3d(Words words) {
    return new FlatShowroom(words);
  }

  Region node();

  /**
   * Shows one row. It is called after each edit, so it is cheap when little has changed.
   *
   * @param content has no {@link Content#fatalFlaw}
   * @param id may name a row that the content lacks, or one of a kind with nothing to show
   */
  void show(Content content, ContentKind<?> kind, String id);

  /** Moves it on by some seconds. */
  void frame(double seconds);

  /** Whether the rows of a kind can be given a model. */
  default boolean takesModel(ContentKind<?> kind) {
    return false;
  }

  /**
   * Reads a user's GLB file and slims it for a row. It is slow, and changes nothing.
   *
   * @throws BadInputException that names the file and says why it is refused
   * @throws java.util.concurrent.CancellationException if its thread is interrupted
   */
  default FittedModel fitModel(Path file, ContentKind<?> kind, String id) {
    throw new BadInputException(kind.location() + " takes no model");
  }

  @Override
  default void close() {}
}
