package toybench.editors.scene.view;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.paint.Color;
import toybench.editors.frame.Ink;
import toybench.editors.scene.edit.Axis;
import toybench.editors.scene.edit.Grip;
import toybench.editors.scene.edit.Hand;
import toybench.editors.scene.edit.Pointer;
import toybench.editors.scene.edit.Sight;
import toybench.editors.scene.edit.Site;
import toybench.editors.scene.edit.Tool;
import toybench.engine.scene.Placing;
import toybench.engine.sim.Vec2;
import toybench.engine.space.Vec3;
import toybench.ui.three.Rgb;

/** The selection's boxes and handles, and what the pointer would take. */
final class SelectionMarks {
  private static final double HEAD = 15;
  private static final double KNOB = 6.5;
  private static final int MOST_BOXES = 150;

  private final Site site;
  private final Hand hand;

  SelectionMarks(Site site, Hand hand) {
    this.site = site;
    this.hand = hand;
  }

  void draw(Tracer tracer, Optional<Pointer> hover) {
    Optional<Grip> hot =
        hand.busy()
            ? hand.grip()
            : hover.flatMap(pointer -> Grip.under(site, tracer.sight(), pointer.pixel()));
    if (!hand.busy()
        && hot.isEmpty()
        && site.tool().get() != Tool.PLACE
        && site.tool().get() != Tool.PAN) {
      hover
          .flatMap(pointer -> site.surfaces().pick(pointer.ray()))
          .ifPresent(
              hit -> tracer.box(site.placings().get(hit.item()), Ink.faded(Ink.PAPER, 0.8), 1));
    }
    site.selected().stream()
        .limit(MOST_BOXES)
        .map(site.placings()::get)
        .forEach(box -> tracer.box(box, Ink.YELLOW, thicknessFor(box, tracer.sight())));
    site.span()
        .ifPresent(span -> {
          if (site.selected().size() > 1) {
            tracer.box(span, Ink.faded(Ink.YELLOW, 0.5), 1);
          }
          plumbLine(tracer, span);
        });
    for (Grip grip : Grip.of(site, tracer.sight())) {
      draw(tracer, grip, hot.filter(grip::sameAs).isPresent());
    }
    if (!hand.box().isEmpty()) {
      Vec2 from = hand.box().getFirst();
      Vec2 to = hand.box().getLast();
      tracer
          .ink()
          .shape(
              List.of(from, new Vec2(to.x(), from.y()), to, new Vec2(from.x(), to.y())),
              Ink.faded(Ink.YELLOW, 0.14),
              Ink.YELLOW);
    }
  }

  /** Thick lines would bury a small thing. */
  private static double thicknessFor(Placing box, Sight sight) {
    return Math.clamp(box.size().length() / sight.pixelAt(box.at()) / 50, 1, 2.5);
  }

  /** On a flat screen, nothing else shows what a thing in the air is over. */
  private void plumbLine(Tracer tracer, Placing span) {
    Vec3 at = span.at();
    Vec3 foot = new Vec3(at.x(), site.surfaces().below(at, site.selected()), at.z());
    if (at.y() - foot.y() > site.step() / 2) {
      tracer.line(List.of(at, foot), Ink.faded(Ink.PAPER, 0.9), 1);
      tracer.at(foot, pixel -> tracer.ink().ring(pixel, 3, Ink.PAPER, 1.5));
    }
  }

  private static void draw(Tracer tracer, Grip grip, boolean hot) {
    Color colour = hot ? Ink.YELLOW : colourOf(grip.axis());
    Ink ink = tracer.ink();
    tracer.line(grip.line(), colour, grip.form() == Grip.Form.KNOB ? 1.5 : 4);
    tracer.at(
        grip.line().getFirst(),
        from ->
            tracer.at(
                grip.line().getLast(),
                end -> {
                  switch (grip.form()) {
                    case ARROW -> arrowHead(ink, from, end, colour, grip.axis());
                    case RING -> ink.ring(end, 3, colour, 6);
                    case KNOB ->
                        ink.shape(
                            Stream.of(45, 135, 225, 315)
                                .map(angle ->
                                    toward(end, Math.toRadians(angle), KNOB * Math.sqrt(2)))
                                .toList(),
                            colour,
                            Ink.PAPER);
                  }
                }));
  }

  /** With its letter, so that colour is not the only cue. */
  private static void arrowHead(Ink ink, Vec2 from, Vec2 end, Color colour, Axis axis) {
    double way = Math.atan2(end.y() - from.y(), end.x() - from.x());
    ink.shape(
        List.of(
            toward(end, way, 0.65 * HEAD),
            toward(end, way + 2.2, 0.55 * HEAD),
            toward(end, way - 2.2, 0.55 * HEAD)),
        colour,
        colour);
    ink.letter(axis.name(), toward(end, way, 1.4 * HEAD), Ink.PAPER);
  }

  private static Vec2 toward(Vec2 from, double radians, double distance) {
    return new Vec2(
        from.x() + distance * Math.cos(radians), from.y() + distance * Math.sin(radians));
  }

  private static Color colourOf(Axis axis) {
    return Rgb.colour(
        switch (axis) {
          case X -> 0xff6b5e;
          case Y -> 0x6fe05a;
          case Z -> 0x4da6ff;
        });
  }
}
