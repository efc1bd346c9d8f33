package toybench.games.oddarms.view.custom;

import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.looks.Wardrobe;
import toybench.ui.game.GameHost;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/** The invitation to bring one's own model, and the two ways in: a file dialog and a drop. */
public final class MakeItYours implements AutoCloseable {
  private static final URI TRIPO = URI.create("https://studio.tripo3d.ai/");

  /** A hero or weapon whose look an import may replace. */
  public record Target(Slot slot, ObservableValue<String> name) {}

  private final GameHost host;
  private final Wardrobe wardrobe;
  private final Words words;
  private final List<WornList> onScreen = new ArrayList<>();
  private @Nullable ImportDialog dialog;

  public MakeItYours(GameHost host, Wardrobe wardrobe) {
    this.host = host;
    this.wardrobe = wardrobe;
    words = host.words().with(Wardrobe.WORDS);
  }

  /** A block for a menu. The first of the targets is the one that an import replaces by default. */
  public Region panel(Supplier<List<Target>> targets) {
    Button importGlb =
        Widgets.button("import-glb", words.text("custom.import"), () -> choose(targets.get()));
    Button create =
        Widgets.button(
            "tripo-create",
            Icon.EXTERNAL,
            words.text("custom.create"),
            () -> host.openWebPage(TRIPO));
    WornList worn = new WornList(wardrobe, words, targets, importGlb);
    VBox panel =
        Widgets.column(
            "make-it-yours",
            Widgets.label(words.text("custom.heading"), "custom-heading"),
            worn.node(),
            new Beside(create, importGlb));
    panel.setId("make-it-yours");
    // Screens make a new panel each time that they appear.
    panel
        .sceneProperty()
        .subscribe(scene -> {
          onScreen.remove(worn);
          if (scene != null) {
            onScreen.add(worn);
            worn.refresh();
          }
        });
    return panel;
  }

  /** Imports a file that is dropped on an area, or on a menu or dialog that lies over it. */
  public void acceptDrops(Region area, Supplier<List<Target>> targets) {
    Drops.accept(area, words.text("custom.drop"), file -> open(file, targets.get()));
  }

  /** Pauses the game and opens the import dialog on a file, in place of any that is open. */
  public void open(Path file, List<Target> targets) {
    close();
    if (!targets.isEmpty()) {
      host.pause();
      dialog = new ImportDialog(host, wardrobe, file, targets, () -> choose(targets));
    }
  }

  public void frame(double seconds) {
    onScreen.forEach(WornList::refresh);
    if (dialog != null && dialog.isOpen()) {
      dialog.frame(seconds);
    } else {
      dialog = null;
    }
  }

  /** Closes the dialog, and stops its work. */
  @Override
  public void close() {
    if (dialog != null) {
      dialog.close();
    }
  }

  private void choose(List<Target> targets) {
    host.chooseFileToOpen(words.get("custom.file_type"), "glb")
        .ifPresent(file -> open(file, targets));
  }
}
