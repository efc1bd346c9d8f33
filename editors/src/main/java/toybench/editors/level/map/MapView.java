package toybench.editors.level.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import org.jspecify.annotations.Nullable;
import toybench.editors.frame.Ink;
import toybench.editors.frame.Proving;
import toybench.editors.frame.SharpCanvas;
import toybench.editors.level.edit.Desk;
import toybench.editors.level.edit.Tool;
import toybench.engine.content.Content;
import toybench.engine.prove.Verdict;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Finding;
import toybench.engine.tiles.Swatch;
import toybench.engine.tiles.TileFormat;
import toybench.engine.tiles.TileLevel;
import toybench.ui.game.TileArt;
import toybench.ui.text.Words;

/** The map. It is drawn again in a frame only if something on it has changed. */
public final class MapView extends Region {
  private static final double BEACON_SECONDS = 1.5;

  private static final double MARK_OFFSET = 20;

  /**
   * A level opens at twice the game's pixels if this much of it then shows, and otherwise smaller.
   */
  private static final Area FIRST_SIGHT = new Area(0, 0, 32, 17);

  private final Desk desk;
  private final Camera camera;
  private final SharpCanvas canvas = new SharpCanvas(this);
  private final MapInput input;
  private final TilePainter tiles;
  private final EntityPainter entities;
  private final ProofPainter proof;
  private final CursorPainter cursor;
  private final Ghost ghost;
  private final Words words;
  private final boolean smooth;
  private final BooleanProperty gridShown = new SimpleBooleanProperty(true);
  private final BooleanProperty arcsShown = new SimpleBooleanProperty(true);
  private List<Finding> findings = List.of();
  private @Nullable Cell beacon;
  private double beaconLeft;
  private boolean aimed;
  private boolean stale = true;

  public MapView(Desk desk, TileArt art, Supplier<Content> content, Words words) {
    this.desk = desk;
    this.words = words;
    smooth = art.detail() > 1;
    TileFormat format = desk.level().format();
    camera = new Camera(format.tileSize());
    input = new MapInput(this, desk, camera);
    tiles = new TilePainter(desk, art, new FlatColours(format, desk.palette()));
    entities = new EntityPainter(desk, art);
    proof = new ProofPainter(desk);
    cursor = new CursorPainter(desk, art, entities, content, words);
    ghost = new Ghost(art, format.tileSize());
    getChildren().addAll(canvas.node(), ghost.node());
    setId("map");
    setAccessibleText(words.get("map"));
    setFocusTraversable(true);
    setPickOnBounds(true);
    setMinSize(0, 0);
    setPrefSize(0, 0);
    desk.history().current().subscribe(level -> camera.setBounds(level.bounds()));
    List<ObservableValue<?>> drawn =
        new ArrayList<>(
            List.of(
                desk.history().current(),
                desk.history().committed(),
                desk.selection(),
                desk.tool(),
                desk.swatch(),
                desk.entitiesShown()));
    drawn.addAll(List.of(camera.view(), input.hover(), cursorProperty(), gridShown, arcsShown));
    IntStream.range(0, format.layers().size()).forEach(layer -> drawn.add(desk.layerShown(layer)));
    drawn.addAll(List.of(canvas.node().widthProperty(), canvas.node().heightProperty()));
    drawn.forEach(source -> source.subscribe(_ -> stale = true));
  }

  public Camera camera() {
    return camera;
  }

  /** The cell of the level that the pointer is over. */
  public ObservableValue<Optional<Cell>> pointedAt() {
    return input.hover();
  }

  public BooleanProperty gridShown() {
    return gridShown;
  }

  public BooleanProperty arcsShown() {
    return arcsShown;
  }

  /** Whether the picture is up to date. A large one takes a few frames to fill in. */
  public boolean drawn() {
    return !stale;
  }

  /** Ends any gesture, and takes the focus from any field. */
  public void settle() {
    input.finish();
    requestFocus();
  }

  /** Drops any gesture, and says whether there was one. */
  public boolean cancelGesture() {
    return input.cancel();
  }

  public void showProof(Proving.Status status) {
    proof.show(status);
    ghost.follow(
        status instanceof Proving.Status.Done(Verdict verdict)
            ? verdict.proof().map(Verdict.Proof::route).orElse(List.of())
            : List.of());
    stale = true;
  }

  public void showFindings(List<Finding> found) {
    findings = found;
    stale = true;
  }

  /** Goes to a cell, and rings it for a moment. */
  public void goTo(Cell cell) {
    camera.lookAt(cell, Math.max(1, camera.zoom()));
    beacon = cell;
    beaconLeft = BEACON_SECONDS;
    stale = true;
  }

  public void frame(double seconds) {
    canvas.fit();
    input.frame(seconds);
    ghost.advance(seconds, camera.view().getValue());
    beaconLeft -= seconds;
    if (beacon != null && beaconLeft <= 0) {
      beacon = null;
      stale = true;
    }
    // A very low window leaves the map no room at all.
    if (stale && getWidth() > 0 && getHeight() > 0) {
      stale = !draw();
    }
  }

  @Override
  protected void layoutChildren() {
    if (getWidth() != camera.view().getValue().width()
        || getHeight() != camera.view().getValue().height()) {
      setClip(new Rectangle(getWidth(), getHeight()));
      camera.resize(getWidth(), getHeight());
    }
    if (!aimed && getWidth() > 0 && getHeight() > 0) {
      aimed = true;
      lookAtStart();
    }
  }

  private void lookAtStart() {
    TileLevel level = desk.level();
    Cell start =
        desk.tiles()
            .filter(tile -> tile.role() == Swatch.Role.START)
            .flatMap(tile -> level.layers().get(tile.layer()).placesOf(tile.symbol()).stream())
            .findFirst()
            .orElse(new Cell(0, level.height()));
    double fits =
        Math.min(getWidth() / FIRST_SIGHT.width(), getHeight() / FIRST_SIGHT.height())
            / level.format().tileSize();
    camera.lookAt(start, fits >= 2 ? 2 : 1.5);
  }

  private boolean draw() {
    GraphicsContext graphics = canvas.begin(words.language());
    graphics.setImageSmoothing(smooth);
    Pen pen = new Pen(graphics, camera.view().getValue());
    boolean whole = tiles.draw(pen, gridShown.get());
    proof.draw(pen);
    if (desk.entitiesShown().get()) {
      entities.draw(pen);
    }
    drawMarks(pen);
    if (!input.busy() && !input.overGrip() && desk.tool().getValue() != Tool.PAN) {
      input.hover().getValue().ifPresent(cell -> drawCursor(pen, cell));
    }
    return whole;
  }

  private void drawCursor(Pen pen, Cell cell) {
    if (arcsShown.get()) {
      cursor.drawArcs(pen, cell);
    }
    cursor.drawPreview(pen, cell);
  }

  private void drawMarks(Pen pen) {
    Area box = desk.selection().get().area();
    if (box != null) {
      pen.fill(box, Ink.faded(Ink.YELLOW, 0.14));
      pen.outline(box, Ink.YELLOW, 2);
    }
    for (Finding finding : findings) {
      Cell spot = finding.spot();
      if (spot != null && pen.view().area().contains(spot)) {
        // Beside the spot, since a door has its price above it.
        double x = spot.x() - MARK_OFFSET / pen.view().scale();
        pen.problem(x, spot.y() + 0.5, finding.fatal());
      }
    }
    if (beacon != null) {
      pen.ring(beacon.x() + 0.5, beacon.y() + 0.5, 2 * pen.view().scale(), Ink.RED, 4);
    }
  }
}
