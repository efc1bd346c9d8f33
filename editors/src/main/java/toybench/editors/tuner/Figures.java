package toybench.editors.tuner;

import eu.hansolo.tilesfx.Tile;
import eu.hansolo.tilesfx.TileBuilder;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleSupplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.MoveTo;
import javafx.scene.shape.Path;
import toybench.engine.document.UserFiles;
import toybench.engine.run.Playback;
import toybench.engine.sim.Stat;
import toybench.ui.text.Words;
import toybench.ui.widget.Widgets;

/** TilesFX sparklines of frame time, tick time, entities, memory and the game's own gauges. */
final class Figures implements AutoCloseable {
  private static final double SAMPLE_SECONDS = 0.25;
  private static final int SAMPLES_SHOWN = 40;
  private static final int COLUMNS_IN_PANEL = 2;
  private static final Color LINE = Color.web("#ffc24b");

  private record Figure(VBox node, Pane chart, Label value, String unit, DoubleSupplier source) {}

  private final GridPane grid = Widgets.styled(new GridPane(), "figures");
  private final List<Figure> figures = new ArrayList<>();
  private final List<Tile> tiles = new ArrayList<>();
  private double sinceSample;
  private int frames;

  Figures(Playback<?> playback, Words words) {
    add(words.text("figure.frame"), " ms", () -> 1000 * sinceSample / frames);
    add(words.text("figure.tick"), " µs", () -> 1000 * playback.tickMillis());
    add(words.text("figure.entities"), "", () -> playback.run().simulation().entityCount());
    add(words.text("figure.memory"), " MB", Figures::heapMegabytes);
    List<Stat> gauges = playback.run().simulation().gauges();
    for (int i = 0; i < gauges.size(); i++) {
      int index = i;
      add(
          words.text("gauge." + gauges.get(i).name()),
          "",
          () -> playback.run().simulation().gauges().get(index).value());
    }
  }

  Node node() {
    return grid;
  }

  void arrangeInOneRow(boolean oneRow) {
    int columns = oneRow ? figures.size() : COLUMNS_IN_PANEL;
    if (grid.getColumnConstraints().size() == columns) {
      return;
    }
    ColumnConstraints even = new ColumnConstraints();
    even.setPercentWidth(100.0 / columns);
    grid.getColumnConstraints().setAll(Collections.nCopies(columns, even));
    grid.getChildren().clear();
    for (int i = 0; i < figures.size(); i++) {
      grid.add(figures.get(i).node(), i % columns, i / columns);
    }
  }

  void frame(double seconds) {
    sinceSample += seconds;
    frames++;
    if (sinceSample < SAMPLE_SECONDS) {
      return;
    }
    for (int i = 0; i < figures.size(); i++) {
      Figure figure = figures.get(i);
      double value = figure.source().getAsDouble();
      BigDecimal shown =
          BigDecimal.valueOf(value)
              .setScale(value < 1 ? 2 : value < 100 ? 1 : 0, RoundingMode.HALF_UP);
      figure.value().setText(shown.stripTrailingZeros().toPlainString() + figure.unit());
      if (i < tiles.size()) {
        plot(tiles.get(i), value);
      }
    }
    sinceSample = 0;
    frames = 0;
  }

  @Override
  public void close() {
    tiles.forEach(Tile::stop);
  }

  /**
   * Gives its curve to the next figure that lacks one. Tiles are too slow to make all in one frame.
   */
  void addTile() {
    if (tiles.size() == figures.size()) {
      return;
    }
    Tile tile =
        TileBuilder.create()
            .skinType(Tile.SkinType.SPARK_LINE)
            .averagingPeriod(SAMPLES_SHOWN)
            .maxValue(Float.MAX_VALUE)
            .animated(false)
            .valueVisible(false)
            .textVisible(false)
            .barColor(LINE)
            .backgroundColor(Color.TRANSPARENT)
            .build();
    tile.skinProperty().subscribe(() -> keepOnlyTheCurve(tile));
    figures.get(tiles.size()).chart().getChildren().addFirst(tile);
    tiles.add(tile);
  }

  /** A tile this small would draw its own texts a few pixels high, so ours stand in for them. */
  private void add(ObservableValue<String> name, String unit, DoubleSupplier source) {
    Label value = Widgets.label("figure-value");
    StackPane chart = Widgets.styled(new StackPane(value), "figure-chart");
    Label title = Widgets.paragraph(name, "soft", "figure-name");
    // The values of a row stay level when one name takes two lines.
    VBox.setVgrow(title, Priority.ALWAYS);
    VBox node = Widgets.column("figure", title, chart);
    figures.add(new Figure(node, chart, value, unit, source));
  }

  /** TilesFX divides by the height of a level curve at every other value, and so loses it. */
  private static void plot(Tile tile, double value) {
    tile.setValue(value);
    if (tile.lookup("Path") instanceof Path curve
        && curve.getElements().getFirst() instanceof MoveTo start
        && Double.isNaN(start.getY())) {
      tile.setValue(value);
    }
  }

  /** Its guide lines go too: until the tile is shown their dashes have no length, which throws. */
  private static void keepOnlyTheCurve(Tile tile) {
    for (Node part : tile.getChildrenUnmodifiable()) {
      if (part instanceof Pane pane) {
        pane.getChildren().removeIf(child -> !(child instanceof Path));
      }
    }
  }

  private static double heapMegabytes() {
    Runtime runtime = Runtime.getRuntime();
    return (double) (runtime.totalMemory() - runtime.freeMemory()) / UserFiles.MEGABYTE;
  }
}
