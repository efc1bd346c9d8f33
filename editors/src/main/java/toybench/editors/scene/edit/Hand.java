package toybench.editors.scene.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import toybench.engine.scene.SceneLevel;
import toybench.engine.sim.Vec2;

/** Makes a press, a drag and a release into one undo step. */
public final class Hand {
  /** A click may wobble by this many pixels, and still move nothing. */
  private static final double WOBBLE = 4;

  private record Gesture(String name, Consumer<Pointer> drag) {}

  private final Site site;
  private @Nullable Gesture gesture;
  private @Nullable Grip grip;
  private Runnable click = () -> {};
  private List<Integer> selectedBefore = List.of();
  private List<Vec2> box = List.of();
  private Vec2 pressedAt = Vec2.ZERO;
  private boolean dragged;

  public Hand(Site site) {
    this.site = site;
  }

  public boolean busy() {
    return gesture != null;
  }

  /** The handle that is being dragged. */
  public Optional<Grip> grip() {
    return Optional.ofNullable(grip);
  }

  /** Two opposite corners of the box that is being dragged out; none, if none is. */
  public List<Vec2> box() {
    return box;
  }

  public void press(Pointer pointer) {
    release();
    selectedBefore = site.selected();
    pressedAt = pointer.pixel();
    // Shift adds to the selection, even what lies behind an arrow.
    boolean adding = pointer.shift() && site.tool().get() == Tool.SELECT;
    grip = adding ? null : Grip.under(site, pointer.sight(), pointer.pixel()).orElse(null);
    if (grip != null) {
      gesture = pull(grip, pointer);
    } else if (site.tool().get() == Tool.PLACE) {
      gesture = place(pointer);
    } else {
      gesture = select(pointer);
    }
  }

  public void drag(Pointer pointer) {
    if (gesture == null) {
      return;
    }
    dragged |=
        Math.hypot(pointer.pixel().x() - pressedAt.x(), pointer.pixel().y() - pressedAt.y())
            > WOBBLE;
    if (dragged) {
      gesture.drag().accept(pointer);
    }
  }

  /** Ends any gesture, and keeps its work. */
  public void release() {
    if (gesture != null) {
      String name = gesture.name();
      if (!dragged) {
        click.run();
      }
      letGo();
      site.history().commit(name, site.level());
    }
  }

  /** Drops any gesture, and says whether there was one. */
  public boolean cancel() {
    if (gesture == null) {
      return false;
    }
    letGo();
    site.history().cancel();
    site.select(selectedBefore);
    return true;
  }

  private void letGo() {
    gesture = null;
    grip = null;
    click = () -> {};
    box = List.of();
    dragged = false;
  }

  private Gesture pull(Grip held, Pointer press) {
    Drags drags = new Drags(site, press);
    return switch (held.form()) {
      case ARROW -> new Gesture("move", drags.along(held.axis()));
      case RING -> new Gesture("turn", drags.round());
      case KNOB -> new Gesture("scale", drags.stretching(held.axis(), held.side()));
    };
  }

  private Gesture place(Pointer press) {
    SceneLevel before = site.level();
    Additions additions = new Additions(site);
    Consumer<Pointer> put =
        pointer -> {
          site.history().preview(before);
          additions.inHand(pointer).ifPresent(additions::place);
        };
    put.accept(press);
    return new Gesture("place", put);
  }

  private Gesture select(Pointer press) {
    Hit hit = site.surfaces().pick(press.ray()).orElse(null);
    if (hit != null && !press.shift()) {
      List<Integer> only = List.of(hit.item());
      if (!selectedBefore.contains(hit.item())) {
        site.select(only);
      }
      click = () -> site.select(only);
      return new Gesture("move", new Drags(site, press).body(hit));
    }
    List<Integer> kept = press.shift() ? selectedBefore : List.of();
    site.select(kept);
    if (hit != null) {
      click = () -> toggle(hit.item());
    }
    return new Gesture(
        "select",
        pointer -> {
          box = List.of(pressedAt, pointer.pixel());
          site.select(Stream.concat(kept.stream(), boxed(pointer)).toList());
        });
  }

  private void toggle(int item) {
    List<Integer> changed = new ArrayList<>(site.selected());
    if (!changed.remove(Integer.valueOf(item))) {
      changed.add(item);
    }
    site.select(changed);
  }

  /** The items whose middles are in the box. */
  private Stream<Integer> boxed(Pointer pointer) {
    Vec2 to = pointer.pixel();
    return IntStream.range(0, site.placings().size())
        .filter(index ->
            pointer
                .sight()
                .project(Boxes.middle(site.placings().get(index)))
                .filter(at ->
                    (at.x() - pressedAt.x()) * (at.x() - to.x()) <= 0
                        && (at.y() - pressedAt.y()) * (at.y() - to.y()) <= 0)
                .isPresent())
        .boxed();
  }
}
