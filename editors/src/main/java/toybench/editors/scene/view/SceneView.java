package toybench.editors.scene.view;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point3D;
import javafx.scene.Group;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import toybench.editors.frame.Ink;
import toybench.editors.frame.Proving;
import toybench.editors.frame.SharpCanvas;
import toybench.editors.scene.edit.Additions;
import toybench.editors.scene.edit.Boxes;
import toybench.editors.scene.edit.Hand;
import toybench.editors.scene.edit.Orbit;
import toybench.editors.scene.edit.Pointer;
import toybench.editors.scene.edit.Sight;
import toybench.editors.scene.edit.Site;
import toybench.editors.scene.edit.Tool;
import toybench.engine.scene.Caveat;
import toybench.engine.scene.Placing;
import toybench.engine.scene.Reach;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;
import toybench.ui.game.SceneArt;
import toybench.ui.text.Words;
import toybench.ui.three.LightRig;
import toybench.ui.three.Rgb;
import toybench.ui.three.Unlit;
import toybench.ui.three.Viewport;

/** The level in 3D, under the editor's marks. Each is drawn again only when it has changed. */
public final class SceneView extends Region {
  static final Point3D SUN = new Point3D(0.35, -0.75, -0.55);

  /** A small thing is framed with at least this share of the level round it. */
  private static final double SURROUNDINGS = 0.16;

  private static final double ZOOM_STEP = 1.4;

  private final Site site;
  private final SceneArt art;
  private final Words words;
  private final Orbit orbit;
  private final Hand hand;
  private final SceneInput input;
  private final Viewport viewport;
  private final SharpCanvas canvas = new SharpCanvas(this);
  private final Backdrop backdrop = new Backdrop();
  private final GroundGrid grid = new GroundGrid();
  private final Phantom preview = new Phantom("preview");
  private final Figures figures;
  private final ProofMarks proof;
  private final SelectionMarks selection;
  private final ReachArcs arcs;
  private final BooleanProperty gridShown = new SimpleBooleanProperty(true);
  private List<Caveat> caveats = List.of();
  private Reach reach = Reach.NONE;

  /** While the camera is still here, a new side or size keeps the whole level in view. */
  private Sight whole;

  private boolean levelStale = true;
  private boolean cameraStale = true;
  private boolean marksStale = true;

  public SceneView(Site site, SceneArt art, Words words) {
    this.site = site;
    this.art = art;
    this.words = words;
    orbit = new Orbit(site::bounds);
    whole = orbit.now();
    hand = new Hand(site);
    input = new SceneInput(this, site, orbit, hand);
    figures = new Figures(art);
    proof = new ProofMarks(site, art);
    selection = new SelectionMarks(site, hand);
    arcs = new ReachArcs(site.surfaces());
    viewport = new Viewport(Rgb.colour(art.sky()));
    LightRig lights = LightRig.warm(SUN);
    Group flat = new Unlit(lights).group(grid.node(), proof.shade());
    viewport
        .world()
        .getChildren()
        .addAll(lights, backdrop.node(), figures.node(), flat, preview.node(), proof.ghost());
    getChildren().addAll(viewport, canvas.node());
    setId("scene");
    setAccessibleText(words.get("scene"));
    setFocusTraversable(true);
    setPickOnBounds(true);
    setMinSize(0, 0);
    setPrefSize(0, 0);

    site.history()
        .current()
        .subscribe((before, after) -> {
          levelStale = true;
          cameraStale |= !before.settings().equals(after.settings());
          // Both name items by their indices.
          reach = Reach.NONE;
          caveats = before.items().size() == after.items().size() ? caveats : List.of();
        });
    orbit.sight().subscribe(_ -> cameraStale = true);
    gridShown.subscribe(_ -> cameraStale = true);
    List.of(
            site.history().committed(),
            site.selection(),
            site.tool(),
            site.stock(),
            input.hover(),
            canvas.node().widthProperty())
        .forEach(source -> source.subscribe(() -> marksStale = true));
  }

  public Orbit orbit() {
    return orbit;
  }

  public BooleanProperty gridShown() {
    return gridShown;
  }

  /** Empty while the pointer is not over the scene. */
  public ObservableValue<Optional<Pointer>> hover() {
    return input.hover();
  }

  /** From a menu there is no pointer on the scene, so the middle of the view stands for it. */
  public Pointer pointerOrMiddle() {
    return hover().getValue().orElse(new Pointer(orbit.now(), orbit.now().middle(), false));
  }

  /** Whether the picture is up to date. A large level takes a few frames to fill in. */
  public boolean drawn() {
    return !levelStale;
  }

  /** Ends any gesture, and takes the focus from any field. */
  public void settle() {
    input.finish();
    requestFocus();
  }

  /** Drops any gesture, and says whether there was one. */
  public boolean cancelGesture() {
    marksStale = true;
    return hand.cancel();
  }

  /** A step in for 1, and out for -1. */
  public void zoom(int steps) {
    input.zoom(Math.pow(ZOOM_STEP, steps), orbit.now().middle());
  }

  public void lookFrom(Sight.Side side) {
    keepingWhole(() -> orbit.lookFrom(side));
  }

  public void frameAll() {
    List<Placing> boxes = new ArrayList<>(site.placings());
    Vec3 size = site.bounds().size();
    boxes.add(site.bounds().withSize(new Vec3(size.x(), 0, size.z())));
    orbit.frame(Boxes.around(boxes), SURROUNDINGS * size.length());
    whole = orbit.now();
  }

  public void frameSelection() {
    site.span()
        .ifPresentOrElse(
            span ->
                orbit.frame(
                    span,
                    Math.max(
                        SURROUNDINGS * site.bounds().size().length(), 1.5 * span.size().length())),
            this::frameAll);
  }

  /** {@code missed} are the indices of the pickups that a search did not get to. */
  public void showProof(Proving.Status status, List<Integer> missed) {
    proof.show(status, missed);
    marksStale = true;
  }

  public void showCaveats(List<Caveat> found) {
    caveats = found;
    marksStale = true;
  }

  public void showReach(Reach found) {
    reach = found;
    marksStale = true;
  }

  public Reach reach() {
    return reach;
  }

  public void frame(double seconds) {
    canvas.fit();
    marksStale |= proof.advance(seconds) || levelStale || cameraStale;
    if (levelStale) {
      levelStale = !figures.show(site.level(), site.placings());
    }
    if (cameraStale) {
      cameraStale = false;
      aimCamera();
    }
    if (marksStale && getWidth() > 0 && getHeight() > 0) {
      marksStale = false;
      drawMarks();
    }
  }

  @Override
  protected void layoutChildren() {
    if (getWidth() != viewport.getWidth() || getHeight() != viewport.getHeight()) {
      setClip(new Rectangle(getWidth(), getHeight()));
      viewport.resize(getWidth(), getHeight());
      keepingWhole(() -> orbit.resize(getWidth(), getHeight()));
    }
  }

  private void keepingWhole(Runnable change) {
    boolean wasWhole = orbit.now().equals(whole);
    change.run();
    if (wasWhole) {
      frameAll();
    }
  }

  private void aimCamera() {
    Sight sight = orbit.now();
    Vec3 eye = sight.eye();
    Vec3 target = sight.target();
    double depth = 3 * site.bounds().size().length();
    viewport.lens().setFieldOfView(sight.fieldOfView());
    viewport
        .lens()
        .setClip(Math.max(sight.nearest(), sight.distance() - depth), sight.distance() + depth);
    viewport.lens().lookAt(eye.x(), eye.y(), eye.z(), target.x(), target.y(), target.z());
    backdrop.show(art.backdrop(site.level()));
    backdrop.seenFrom(eye, site.bounds());
    if (gridShown.get()) {
      grid.draw(site.bounds(), site.step(), sight);
    } else {
      grid.hide();
    }
  }

  private void drawMarks() {
    Tracer tracer = new Tracer(new Ink(canvas.begin(words.language())), orbit.now());
    hover()
        .getValue()
        .filter(_ -> site.tool().get() == Tool.PLACE && !hand.busy())
        .flatMap(new Additions(site)::inHand)
        .ifPresentOrElse(
            item -> {
              preview.show(art.figure(site.level(), item), site.placing(item));
              tracer.box(site.placing(item), Ink.faded(Ink.PAPER, 0.8), 1);
            },
            preview::hide);
    proof.draw(tracer);
    arcs.draw(tracer, reach.arcs());
    reach.items().forEach(index -> markTop(tracer, index, at -> tracer.ink().tick(at)));
    for (Caveat caveat : caveats) {

      caveat
          .items()
          .forEach(index ->
              markTop(
                  tracer,
                  index,
                  at -> tracer.ink().problem(new Vec2(at.x(), at.y() - 18), caveat.fatal())));
    }
    selection.draw(tracer, hover().getValue());
  }

  private void markTop(Tracer tracer, int index, Consumer<Vec2> mark) {
    if (index < site.placings().size()) {
      tracer.at(Boxes.top(site.placings().get(index)), mark);
    }
  }
}
