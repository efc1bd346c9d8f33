package toybench.games.oddarms.view.custom;

import java.net.URI;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.looks.Wardrobe;
import toybench.ui.game.GameHost;
import toybench.ui.text.Words;
import toybench.ui.theme.Theme;
import toybench.ui.widget.EvenButtons;
import toybench.ui.widget.Widgets;

/** The invitation to bring one's own model, and the ways in: a file dialog and a drop. */
public final class MakeItYours implements AutoCloseable {
  private static final URI TRIPO = URI.create("https://studio.tripo3d.ai/");

  /** A hero or weapon whose look an import may replace. */
  public record Target(Slot slot, ObservableValue<String> name) {}

  private final GameHost host;
  private final Words words;

  public MakeItYours(GameHost host, Wardrobe wardrobe) {
    this.host = host;
    words = host.words().with(Wardrobe.WORDS);
  }

  public static String stylesheet() {
    return Theme.resource(MakeItYours.class, "custom.css");
  }

  public Region panel(Supplier<List<Target>> targets) {
    return Widgets.column(
        "make-it-yours",
        Widgets.label(words.text("custom.heading"), "custom-heading"),
        Widgets.paragraph(words.text("custom.invitation"), "custom-note"),
        new EvenButtons(
            Widgets.button(
                "tripo-create", words.text("custom.create"), () -> host.openWebPage(TRIPO)),
            Widgets.button("import-glb", words.text("custom.import"), () -> {})));
  }

  public void acceptDrops(Region area, Supplier<List<Target>> targets) {}

  public void frame(double seconds) {}

  @Override
  public void close() {}
}
