package toybench.launcher.window;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;
import org.jspecify.annotations.Nullable;
import toybench.ui.game.GameFront;

/** The pictures on the games' cards, which are slow to decode and so follow the first frame. */
final class Covers {
  private final Map<GameFront<?>, ObjectProperty<@Nullable Image>> pictures = new LinkedHashMap<>();

  Covers(List<GameFront<?>> fronts) {
    fronts.forEach(front -> pictures.put(front, new SimpleObjectProperty<>()));
  }

  List<GameFront<?>> fronts() {
    return List.copyOf(pictures.keySet());
  }

  ObservableValue<@Nullable Image> of(GameFront<?> front) {
    return Objects.requireNonNull(pictures.get(front));
  }

  void load() {
    pictures.forEach((front, picture) -> picture.set(new Image(front.picture(), true)));
  }
}
