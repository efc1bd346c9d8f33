package toybench.launcher.window;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import toybench.editors.Workshop;
import toybench.editors.document.FileNames;
import toybench.launcher.share.PackSharing;
import toybench.ui.text.Words;
import toybench.ui.theme.Icon;
import toybench.ui.widget.Widgets;

/**
 * The launcher's corner for making things: new, open, import, recent files, and sharing the pack.
 */
final class CreateArea {
  private static final int RECENT_SHOWN = 3;

  private CreateArea() {}

  static Region create(
      Words words, Workshop workshop, List<Path> recent, PackSharing packs, Runnable openLab) {
    VBox area =
        Widgets.column(
            "create-area",
            Widgets.label(words.text("create"), "heading"),
            Widgets.paragraph(words.text("create.tagline"), "soft"));
    area.setId("create");
    area.setMaxHeight(Region.USE_PREF_SIZE);
    Supplier<Window> owner = () -> area.getScene().getWindow();
    List<Node> parts = area.getChildren();
    if (!workshop.kinds().isEmpty()) {
      parts.add(newOnes(workshop));
      parts.add(
          wide(
              Widgets.button(
                  "create-open",
                  Icon.FOLDER,
                  words.text("create.open"),
                  workshop::chooseAndOpen,
                  "quiet")));
    }
    if (workshop.importsMaps()) {
      parts.add(
          wide(
              Widgets.button(
                  "create-import",
                  Icon.IMPORT,
                  words.text("create.import"),
                  workshop::chooseAndImport,
                  "quiet")));
    }
    parts.add(
        wide(Widgets.button("create-lab", Icon.FLASK, words.text("create.lab"), openLab, "quiet")));
    parts.addAll(recentFiles(words, workshop, recent));
    parts.add(Widgets.label(words.text("create.pack"), "create-heading"));
    parts.add(
        Widgets.row(
            "create-pack",
            Widgets.growing(
                Widgets.button(
                    "pack-export",
                    words.text("create.export"),
                    () -> packs.export(owner.get()),
                    "quiet")),
            Widgets.growing(
                Widgets.button(
                    "pack-open",
                    words.text("create.add"),
                    () -> packs.chooseAndOpen(owner.get()),
                    "quiet"))));
    return area;
  }

  /** Two to a row. An odd one out, which is the longest, has the last row to itself. */
  private static Node newOnes(Workshop workshop) {
    GridPane grid = Widgets.styled(new GridPane(), "create-kinds");
    ColumnConstraints half = new ColumnConstraints();
    half.setPercentWidth(50);
    grid.getColumnConstraints().addAll(half, half);
    List<String> kinds = new ArrayList<>(workshop.kinds());
    if (kinds.size() % 2 == 1) {
      String longest =
          Collections.max(
              kinds, Comparator.comparingInt(kind -> workshop.nameOfNew(kind).getValue().length()));
      kinds.remove(longest);
      kinds.add(longest);
    }
    for (int index = 0; index < kinds.size(); index++) {
      String kind = kinds.get(index);
      Button button =
          wide(
              Widgets.button(
                  "create-" + kind,
                  workshop.nameOfNew(kind),
                  () -> workshop.begin(kind),
                  "primary"));
      button.setMaxHeight(Double.MAX_VALUE);
      grid.add(button, index % 2, index / 2, index == kinds.size() - 1 ? 2 - index % 2 : 1, 1);
    }
    return grid;
  }

  private static List<Node> recentFiles(Words words, Workshop workshop, List<Path> recent) {
    List<Node> parts = new ArrayList<>();
    if (!recent.isEmpty()) {
      parts.add(Widgets.label(words.text("create.recent"), "create-heading"));
    }
    for (int index = 0; index < Math.min(RECENT_SHOWN, recent.size()); index++) {
      Path file = recent.get(index);
      Button open =
          Widgets.button(
              "recent-" + index,
              new SimpleStringProperty(FileNames.idOf(file)),
              () -> workshop.open(file),
              "recent-file");
      open.setTooltip(new Tooltip(file.toString()));
      parts.add(wide(open));
    }
    return parts;
  }

  private static Button wide(Button button) {
    button.setWrapText(true);
    button.setMinWidth(0);
    return Widgets.growing(button);
  }
}
