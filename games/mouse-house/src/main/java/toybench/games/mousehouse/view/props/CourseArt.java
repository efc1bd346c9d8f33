package toybench.games.mousehouse.view.props;

import java.util.List;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import toybench.engine.json.Json;
import toybench.engine.model.Model;
import toybench.engine.scene.Item;
import toybench.engine.scene.SceneLevel;
import toybench.games.mousehouse.rules.spec.CourseSpec;
import toybench.games.mousehouse.rules.spec.Piece;
import toybench.ui.game.SceneArt;

/** Shows a course in the level editor with the game's own models. */
public final class CourseArt implements SceneArt {
  private final Props props = new Props();
  private final Supplier<Model> mouse;
  private @Nullable Model player;

  /** Asks for the mouse once, when it is first shown. */
  public CourseArt(Supplier<Model> mouse) {
    this.mouse = mouse;
  }

  @Override
  public Model figure(SceneLevel level, Item item) {
    return props.of(piece(item));
  }

  @Override
  public List<Model> backdrop(SceneLevel level) {
    CourseSpec.Room room = Json.bind(level.settings().path("room"), CourseSpec.Room.class);
    // Windows and pictures make way for furniture, as they do in the game.
    List<Piece> pieces = level.items().stream().map(CourseArt::piece).toList();
    return props.room(new CourseSpec(new TreeMap<>(), room, pieces));
  }

  @Override
  public Model player() {
    if (player == null) {
      player = mouse.get();
    }
    return player;
  }

  @Override
  public int sky() {
    return Props.SKY;
  }

  private static Piece piece(Item item) {
    return Json.bind(item.values(), Piece.class);
  }
}
