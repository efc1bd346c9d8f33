package toybench.games.oddarms.view.parts;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import toybench.games.oddarms.saves.ModelSet;
import toybench.games.oddarms.view.looks.Wardrobe;
import toybench.ui.game.GameHost;
import toybench.ui.text.Language;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** Makes the switches of the header: the model set, the language, the sound and the settings. */
public final class Switches {
  private final GameHost host;
  private final Wardrobe wardrobe;
  private final Words words;

  public Switches(GameHost host, Wardrobe wardrobe) {
    this.host = host;
    this.wardrobe = wardrobe;
    words = host.words();
  }

  /** One button that shows both sets, and marks the one that is really in use. */
  public Button modelSet(String id) {
    Button button =
        Widgets.button(
            id, words.text("set.switch"), () -> wardrobe.switchTo(otherSet()), "set-switch");
    HBox halves = Widgets.row("set-halves");
    for (ModelSet set : ModelSet.values()) {
      Label half = Widgets.label(words.text("set." + set), "set-half");
      whileShown(
          half, wardrobe.outfit(), outfit -> Widgets.mark(half, "chosen", outfit.set() == set));
      halves.getChildren().add(half);
    }
    whileShown(button, wardrobe.switching(), busy -> Widgets.mark(button, "busy", busy));
    button.setGraphic(halves);
    return button;
  }

  /** It names the language that it leads to. */
  public Button language() {
    Button button =
        Widgets.button(
            "language",
            words.following(() -> otherLanguage().ownName()),
            () -> host.language().setValue(otherLanguage()),
            "language-switch");
    whileShown(
        button,
        host.language(),
        _ -> Widgets.mark(button, "to-ja", otherLanguage() == Language.JAPANESE));
    return button;
  }

  public Button sound(String id) {
    BooleanProperty muted = host.muted();
    Button button =
        Widgets.iconButton(
            id,
            Icon.SOUND,
            words.following(() -> words.get(muted.get() ? "sound.on" : "sound.off"), muted),
            () -> muted.set(!muted.get()));
    whileShown(
        button, muted, silent -> button.setGraphic((silent ? Icon.MUTED : Icon.SOUND).node()));
    return Widgets.styled(button, "sound-switch");
  }

  public Button settings(String id) {
    return Widgets.iconButton(id, Icon.SETTINGS, words.text("settings"), host::openSettings);
  }

  private ModelSet otherSet() {
    return wardrobe.outfit().getValue().set() == ModelSet.DETAILED
        ? ModelSet.SIMPLE
        : ModelSet.DETAILED;
  }

  private Language otherLanguage() {
    return words.language() == Language.JAPANESE ? Language.ENGLISH : Language.JAPANESE;
  }

  /** Listening only while on screen keeps a lasting value from holding a closed screen. */
  private static <T> void whileShown(Node node, ObservableValue<T> value, Consumer<T> show) {
    node.sceneProperty()
        .flatMap(_ -> value)
        .subscribe(now -> Optional.ofNullable(now).ifPresent(show));
  }
}
