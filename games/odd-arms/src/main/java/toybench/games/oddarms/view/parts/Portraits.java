package toybench.games.oddarms.view.parts;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.scene.image.Image;
import javafx.scene.layout.Background;
import javafx.scene.layout.Region;
import javafx.scene.paint.ImagePattern;
import toybench.engine.model.Model;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.looks.Outfit;
import toybench.ui.three.ModelPicture;
import toybench.ui.three.ModelView;
import toybench.ui.widget.Widgets;

/** Pictures of heroes and weapons, drawn from whatever model is in their slot, an import too. */
public final class Portraits {
  private static final int PIXELS = 144;
  private static final ModelPicture OF_HERO = new ModelPicture(PIXELS, PIXELS, 22, 10);

  /** Many weapons lie flat, so they are seen from higher up. */
  private static final ModelPicture OF_WEAPON = new ModelPicture(PIXELS, PIXELS, 55, 38);

  private record Painting(Model model, Background picture) {}

  private record Frame(Slot slot, Region node) {}

  private final ObservableValue<Outfit> outfit;
  private final Map<Slot, Painting> painted = new HashMap<>();
  private final Set<Frame> unfinished = new LinkedHashSet<>();
  private final Set<Frame> onScreen = new LinkedHashSet<>();

  public Portraits(ObservableValue<Outfit> outfit) {
    this.outfit = outfit;
    outfit.subscribe(_ -> unfinished.addAll(onScreen));
  }

  /** A picture at the size that the stylesheet gives it. It fills in within a few frames. */
  public Region of(Slot slot) {
    Region node = Widgets.styled(new Region(), "portrait");
    node.setMinSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    node.setMaxSize(Region.USE_PREF_SIZE, Region.USE_PREF_SIZE);
    Frame frame = new Frame(slot, node);
    node.sceneProperty().subscribe((_, scene) -> track(frame, scene != null));
    return node;
  }

  /**
   * Draws at most some of the missing pictures, so that a screen full of them does not stall a
   * frame.
   */
  public void paint(int most) {
    for (int i = 0; i < most && !unfinished.isEmpty(); i++) {
      paintNext();
    }
  }

  private void paintNext() {
    for (Frame frame : unfinished) {
      Optional<Model> model = outfit.getValue().of(frame.slot());
      if (model.isPresent() && !hang(frame)) {
        ModelPicture picture = frame.slot().kind() == Slot.Kind.HERO ? OF_HERO : OF_WEAPON;
        Image image = picture.render(new ModelView(model.get()));
        painted.put(
            frame.slot(), new Painting(model.get(), Background.fill(new ImagePattern(image))));
        break;
      }
    }
    unfinished.removeIf(this::hang);
  }

  private void track(Frame frame, boolean shown) {
    if (!shown) {
      onScreen.remove(frame);
      unfinished.remove(frame);
      return;
    }
    onScreen.add(frame);
    if (!hang(frame)) {
      unfinished.add(frame);
    }
  }

  /** Puts up the picture of the slot's present model, if that has been drawn. */
  @SuppressWarnings("ReferenceEquality") // An outfit keeps the same object until a slot changes.
  private boolean hang(Frame frame) {
    Painting painting = painted.get(frame.slot());
    boolean current =
        painting != null && painting.model() == outfit.getValue().models().get(frame.slot());
    if (painting != null) {
      frame.node().setBackground(painting.picture());
    }
    return current;
  }
}
