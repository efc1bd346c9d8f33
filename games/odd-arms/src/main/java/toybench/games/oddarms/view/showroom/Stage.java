package toybench.games.oddarms.view.showroom;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import org.joml.Matrix4f;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.model.Bounds;
import toybench.engine.model.Model;
import toybench.engine.model.Pose;
import toybench.engine.model.fit.Fitting;
import toybench.games.oddarms.rules.spec.Look;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.looks.Rack;
import toybench.ui.text.Words;
import toybench.ui.three.Assembly;
import toybench.ui.three.Turntable;

/** The showroom's 3D half: an exhibit on the turntable or on the range, once its models are in. */
final class Stage implements AutoCloseable {
  /** The two ways to see an exhibit. */
  enum View {
    TURNTABLE,
    RANGE;

    @Override
    public String toString() {
      return Words.keyOf(this);
    }
  }

  private static final Turntable.Finish FINISH =
      new Turntable.Finish(0x22345F, 0xE2604C, 0xE2AE48, 0xFFF3DA);

  private final Rack rack = new Rack();
  private final Turntable turntable = new Turntable(FINISH);
  private final StackPane node = new StackPane();
  private final StringProperty trouble = new SimpleStringProperty("");
  private @Nullable RangeView range;
  private @Nullable Exhibit exhibit;
  private View view = View.TURNTABLE;
  private List<Model> onTurntable = List.of();
  private boolean dressed;

  Stage() {
    turntable.node().setId("showroom-turntable");
    node.setMinSize(0, 0);
  }

  Region node() {
    return node;
  }

  /** Why a stand-in is on show; empty if none is. */
  ObservableValue<String> trouble() {
    return trouble;
  }

  /** Whether it still waits for a model. */
  boolean loading() {
    return exhibit != null && !dressed;
  }

  void show(Content content, Exhibit next, View wanted) {
    exhibit = next;
    view = wanted;
    dressed = false;
    Map<Slot, Look> looks = Slot.looks(content);
    needed(next)
        .forEach(slot -> rack.order(slot, Objects.requireNonNull(looks.get(slot)), content));
    Region scene = turntable.node();
    if (view == View.RANGE) {
      // Its mat and its effects take a moment to make, so they wait until they are wanted.
      range = range == null ? new RangeView() : range;
      range.start(content, next.drill());
      scene = range.node();
    }
    if (!node.getChildren().contains(scene)) {
      node.getChildren().setAll(scene);
    }
    dressIfReady(next);
  }

  void clear() {
    exhibit = null;
    onTurntable = List.of();
    turntable.clear();
    trouble.set("");
    node.getChildren().setAll(turntable.node());
  }

  void frame(double seconds, boolean reducedMotion) {
    if (exhibit == null) {
      return;
    }
    if (!dressed) {
      dressIfReady(exhibit);
    }
    if (view == View.RANGE && range != null) {
      range.frame(seconds, reducedMotion);
    } else {
      turntable.frame(seconds, reducedMotion);
    }
  }

  @Override
  public void close() {
    clear();
    rack.close();
    if (range != null) {
      range.close();
    }
  }

  private List<Slot> needed(Exhibit shown) {
    return view == View.RANGE ? shown.slots() : shown.staged();
  }

  private void dressIfReady(Exhibit shown) {
    Map<Slot, Model> models = new LinkedHashMap<>();
    List<String> troubles = new ArrayList<>();
    for (Slot slot : needed(shown)) {
      Optional<Rack.Piece> piece = rack.piece(slot);
      if (piece.isEmpty()) {
        return;
      }
      models.put(slot, piece.get().model());
      piece.get().trouble().ifPresent(troubles::add);
    }
    dressed = true;
    trouble.set(troubles.isEmpty() ? "" : troubles.getFirst());
    List<Model> all = List.copyOf(models.values());
    if (view == View.RANGE && range != null) {
      range.dress(models);
    } else if (!all.equals(onTurntable)) {
      onTurntable = all;
      turntable.show(all.size() == 1 ? all.getFirst() : armed(all));
      turntable.faceFront();
    }
  }

  /** A hero with a weapon to each side, all at their true sizes. */
  private static Model armed(List<Model> heroAndWeapons) {
    Pose hero = Fitting.standing(heroAndWeapons.getFirst());
    Bounds body = hero.bounds();
    Assembly group = new Assembly().add(Assembly.frozen(hero));
    for (int i = 1; i < heroAndWeapons.size(); i++) {
      Pose weapon = Fitting.standing(heroAndWeapons.get(i));
      float half = weapon.bounds().width() / 2;
      float x = i == 1 ? body.minX() - half : body.maxX() + half;
      float y = Math.max(0, (body.height() - weapon.bounds().height()) / 2);
      group.add(Assembly.frozen(weapon), new Matrix4f().translation(x, y, 0));
    }
    return group.model();
  }
}
