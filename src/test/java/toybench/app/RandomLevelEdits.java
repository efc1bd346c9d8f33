package toybench.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import toybench.editors.level.edit.Clippings;
import toybench.editors.level.edit.Desk;
import toybench.editors.level.edit.Gesture;
import toybench.editors.level.edit.Gestures;
import toybench.editors.level.edit.Grip;
import toybench.editors.level.edit.Pointer;
import toybench.editors.level.edit.Selection;
import toybench.editors.level.edit.Tool;
import toybench.engine.json.JsonSource;
import toybench.engine.json.Shape;
import toybench.engine.tiles.Area;
import toybench.engine.tiles.Cell;
import toybench.engine.tiles.Entity;
import toybench.engine.tiles.TileLevel;

/** A restless designer, who does anything that the level editor's window lets one do. */
record RandomLevelEdits(Desk desk, Random random) implements Runnable {
  private static final int BEYOND_THE_EDGE = 3;

  @Override
  public void run() {
    boolean selected = !desk.selection().get().isEmpty();
    switch (random.nextInt(20)) {
      case 0 ->
          desk.layerShown(random.nextInt(desk.level().layers().size())).set(random.nextBoolean());
      case 1 -> desk.entitiesShown().set(random.nextInt(3) > 0);
      case 2 -> resize();
      case 3, 4 -> setProperty();
      case 5, 6, 7 -> dragGrip();
      case 8, 9, 10 -> {
        if (selected) {
          useSelection();
        } else {
          desk.use(Tool.SELECT);
          gesture(anywhere());
        }
      }
      case 11, 12, 13 -> {
        desk.choose(any(desk.palette()));
        gesture(anywhere());
      }
      default -> {
        desk.choose(any(desk.palette()));
        desk.use(any(List.of(Tool.values())));
        gesture(anywhere());
      }
    }
    // The window asks these after every edit.
    desk.selection()
        .get()
        .span(desk.level())
        .ifPresent(span -> assertThat(span.isEmpty()).isFalse());
    assertThat(Gestures.grips(desk)).allMatch(grip -> Double.isFinite(grip.x() + grip.y()));
  }

  private void gesture(Pointer press) {
    TileLevel before = desk.level();
    Selection selected = desk.selection().get();
    Gesture gesture = Gestures.begin(desk, press);
    for (int moves = random.nextInt(4); moves > 0; moves--) {
      double reach = random.nextInt(8) == 0 ? 80 : 6;
      gesture.moveTo(
          new Pointer(
              press.x() + random.nextDouble(-reach, reach),
              press.y() + random.nextDouble(-reach, reach),
              press.scale(),
              press.erasing(),
              random.nextInt(4) == 0));
    }
    if (random.nextInt(8) == 0) {
      desk.history().cancel();
      desk.selection().set(selected);
      assertThat(desk.level()).isEqualTo(before);
    } else {
      desk.history().commit(gesture.name(), desk.level());
    }
  }

  private void dragGrip() {
    selectAnEntity();
    List<Grip> grips = Gestures.grips(desk);
    if (!grips.isEmpty()) {
      Grip grip = any(grips);
      gesture(pointer(grip.x() + grip.nudge() / LevelDesks.SCALE, grip.y()));
    }
  }

  private void useSelection() {
    switch (random.nextInt(5)) {
      case 0 -> {
        desk.history().commit("delete", Clippings.removed(desk));
        desk.selection().set(Selection.NONE);
      }
      case 1 -> {
        Clippings.lift(desk).accept(random.nextInt(-9, 10), random.nextInt(-9, 10));
        desk.history().commit("move", desk.level());
      }
      case 2 -> {
        desk.use(Tool.STAMP);
        gesture(anywhere());
      }
      case 3 -> gesture(anywhere());
      default -> {
        byte[] clipboard = Clippings.copy(desk).toDocument().toBytes();
        TileLevel piece = LevelDesks.CODEC.read(JsonSource.parse("the clipboard", clipboard));
        Clippings.paste(desk, piece, anywhere().cell(), "paste");
      }
    }
  }

  private void resize() {
    TileLevel level = desk.level();
    Area area =
        new Area(
            random.nextInt(-3, 3),
            random.nextInt(-3, 3),
            Math.max(1, level.width() + random.nextInt(-4, 6)),
            Math.max(1, level.height() + random.nextInt(-4, 6)));
    desk.history().commit("resize", level.reframed(area));
  }

  private void setProperty() {
    selectAnEntity();
    desk.selection()
        .get()
        .only()
        .ifPresent(index -> {
          Entity entity = desk.level().entities().get(index);
          Shape.Field field = any(desk.level().shapeOf(entity.kind()).fields());
          List<JsonNode> values = new ArrayList<>();
          LevelDesks.FORMAT
              .choices(LevelDesks.CONTENT, entity.kind(), field.name())
              .forEach(text -> values.add(TextNode.valueOf(text)));
          if (field.shape() instanceof Shape.Numeric range) {
            values.addAll(List.of(range.toJson(range.min()), range.toJson(range.max())));
          }
          if (field.optional() && (values.isEmpty() || random.nextBoolean())) {
            desk.history().commit("property", desk.with(index, entity.with(field.name(), null)));
          } else if (!values.isEmpty()) {
            desk.history()
                .commit("property", desk.with(index, entity.with(field.name(), any(values))));
          }
        });
  }

  private void selectAnEntity() {
    int count = desk.level().entities().size();
    desk.entitiesShown().set(true);
    desk.selection().set(count == 0 ? Selection.NONE : Selection.of(random.nextInt(count)));
  }

  /** Often on an entity, which chance alone would seldom hit. */
  private Pointer anywhere() {
    TileLevel level = desk.level();
    if (!level.entities().isEmpty() && random.nextInt(4) == 0) {
      Cell place = any(level.entities()).place();
      return pointer(place.x() + random.nextDouble(), place.y() + random.nextDouble());
    }
    return pointer(
        random.nextDouble(-BEYOND_THE_EDGE, level.width() + BEYOND_THE_EDGE),
        random.nextDouble(-BEYOND_THE_EDGE, level.height() + BEYOND_THE_EDGE));
  }

  private Pointer pointer(double x, double y) {
    return new Pointer(x, y, LevelDesks.SCALE, random.nextInt(6) == 0, random.nextInt(4) == 0);
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
