package toybench.games.oddarms.view.world;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.layout.Region;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;
import toybench.engine.content.Content;
import toybench.engine.sim.Outcome;
import toybench.engine.sim.Ticks;
import toybench.engine.space.Vec3;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Happening;
import toybench.games.oddarms.rules.spec.PropSpec;
import toybench.games.oddarms.rules.spec.Slot;
import toybench.games.oddarms.view.looks.Outfit;
import toybench.ui.three.Rgb;
import toybench.ui.three.Viewport;

/** A fight as toys on a lamp-lit bench. Make it and use it on the JavaFX thread. */
public final class Workbench implements AutoCloseable {
  /** What the camera shows. */
  public enum Shot {
    /** The hero on a turntable, behind the menus. */
    SHOWCASE,
    /** Above the fight, following the hero. */
    PLAY,
    /** Close on the hero, where the fight left it. */
    RESULT,
    /** The hero and the dummies of a firing range. */
    RANGE
  }

  /** After this many ticks with no frame, their effects would all go off at once, so none do. */
  private static final int MOST_UNDRAWN_TICKS = 2 * Ticks.PER_SECOND;

  private final Viewport viewport = new Viewport(Rgb.colour(Paint.NIGHT));
  private final Director director = new Director(viewport);
  private final Sight sight = new Sight(viewport.lens());
  private final Brushes brushes = Brushes.of(viewport.lens());
  private final Scenery scenery = new Scenery();
  private final Turntable turntable = new Turntable();
  private final Effects effects = new Effects();
  private final HeroView hero = new HeroView();
  private final Aura aura = new Aura();
  private final Arms arms = new Arms();
  private final Shots shots = new Shots();
  private final Crowd crowd = new Crowd(effects);
  private final Loot loot = new Loot();
  private final Colliders colliders = new Colliders();
  private final Lamplight lights = new Lamplight(scenery.standing());
  private final Layers layers = new Layers(lights, scenery, brushes);
  private Outfit outfit = Outfit.NONE;
  private Map<String, PropSpec> props = Map.of();
  private @Nullable Fight shown;
  private boolean shotChosen;
  private boolean drawn;
  private boolean reducedMotion;
  private boolean shakeEnabled = true;
  private int undrawnTicks;

  /** Starts empty, on the showcase. */
  public Workbench() {
    layers.action().addAll(List.of(turntable.node(), crowd.node(), shots.node()));
    layers.action().addAll(effects.lit());
    // The hero is last, so that the weapons show through a glass helmet.
    layers.foreground().addAll(List.of(arms.node(), hero.node()));
    layers.glowing().addAll(effects.glowing());
    layers.onTop().add(colliders.node());
    viewport.world().getChildren().add(layers.node());
  }

  public Region node() {
    return viewport;
  }

  /**
   * Shows a fight in whatever state it is in. Call it again when the content changes: that is
   * cheap, and the effects and the camera carry on.
   */
  public void show(Content content, Fight fight) {
    props = content.all(PropSpec.KIND);
    if (!fight.equals(shown)) {
      shown = fight;
      jumpTo(fight);
    }
    fitModels();
  }

  /** Changes the models, at any time. A slot that the outfit lacks is not drawn. */
  public void dress(Outfit next) {
    outfit = next;
    crowd.dress(next);
    fitModels();
  }

  /** Eases to a shot. The first is a cut, as all are with reduced motion. */
  public void setShot(Shot shot) {
    if (shot != director.shot()) {
      moveTo(shot, reducedMotion || !shotChosen || !drawn);
    }
    shotChosen = true;
  }

  /** Ends the camera's move and its shake. */
  public void cut() {
    moveTo(director.shot(), true);
    director.cut();
  }

  public void keepInView(List<Vec3> fromHero) {
    director.keepInView(fromHero);
  }

  /** Sets the part of the view, in fractions of its size, in which a close-up fits the hero. */
  public void setFreeArea(Rectangle2D fractions) {
    director.setFreeArea(fractions);
  }

  /** Whether the showcase has the returning weapon and the shooter beside the hero, as at first. */
  public void setArmed(boolean armed) {
    arms.setArmed(armed);
    director.reframe();
  }

  /** Turns the turntable; a positive angle takes its front to the right. */
  public void turn(double degrees) {
    turntable.turn(degrees);
  }

  /** Call after every tick. */
  public void onTick(Fight fight) {
    if (shown == null || ++undrawnTicks > MOST_UNDRAWN_TICKS) {
      return;
    }
    crowd.admit(fight, !reducedMotion);
    List<Happening> happenings = fight.happenings();
    for (int i = 0; i < happenings.size(); i++) {
      react(happenings.get(i), fight);
    }
  }

  /**
   * Call once a frame.
   *
   * @param betweenTicks how far the frame is from the last tick but one to the last, from 0 to 1
   * @param seconds the time that everything moves by; 0 while paused
   */
  public void draw(Fight fight, double betweenTicks, double seconds) {
    if (shown == null) {
      return;
    }
    if (undrawnTicks > MOST_UNDRAWN_TICKS) {
      jumpTo(fight);
      fitModels();
      moveTo(director.shot(), true);
    }
    undrawnTicks = 0;
    drawn = true;

    // Once the fight is over, nothing is between two places any more.
    double between = fight.outcome() == Outcome.RUNNING ? betweenTicks : 1;
    hero.move(fight, between, seconds);
    director.draw(hero.x(), hero.z(), hero.size(), arms.armed(), seconds);
    sight.look(director.aspect());
    layers.bringForward(viewport.lens().eye());
    turntable.draw(brushes, reducedMotion, seconds);
    scenery.draw(sight, brushes, turntable.presence());
    lights.stage(turntable.presence());
    boolean fighting = director.shot() != Shot.SHOWCASE;
    crowd.node().setVisible(fighting);
    shots.node().setVisible(fighting);
    hero.draw(fight, turntable, brushes, reducedMotion, seconds);
    arms.draw(fight, hero, turntable, brushes, between, reducedMotion, seconds);
    if (fighting) {
      drawFight(fight, between, seconds);
    }
    effects.draw(brushes, director.toViewer(), seconds);
    if (fighting && fight.outcome() == Outcome.RUNNING) {
      aura.draw(fight, hero, brushes, reducedMotion, seconds);
    }
    colliders.draw(fight, sight);
    brushes.finish();
  }

  /** Finds where a world point is in {@link #node}; false if it is behind the camera. */
  public boolean project(double x, double y, double z, Vector2d pixelOut) {
    return viewport.project(x, y, z, pixelOut);
  }

  public Optional<Point2D> onScreen(Vec3 place) {
    return viewport.lens().onPicture(place, viewport.getLayoutBounds());
  }

  /** Drops the shake, the camera's moves, the blinking and all that flies about. */
  public void setReducedMotion(boolean reduced) {
    reducedMotion = reduced;
    effects.setCalm(reduced);
  }

  public void setShake(boolean enabled) {
    shakeEnabled = enabled;
  }

  /** Outlines the circles of the hero, its magnet, the enemies and the weapons, and the bounds. */
  public void setShowColliders(boolean visible) {
    colliders.node().setVisible(visible);
  }

  @Override
  public void close() {
    viewport.world().getChildren().clear();
    shown = null;
  }

  private void moveTo(Shot shot, boolean cut) {
    director.setShot(shot, cut);
    turntable.setWanted(shot == Shot.SHOWCASE, cut);
  }

  private void jumpTo(Fight fight) {
    undrawnTicks = 0;
    effects.clear();
    loot.clear();
    crowd.jumpTo(fight);
    director.survey(fight);
    hero.jumpTo(fight);
    aura.jumpTo(fight);
    arms.jumpTo(fight);
    director.reframe();
    if (director.shot() == Shot.PLAY) {
      director.catchUp();
    }
  }

  private void fitModels() {
    scenery.arrange(props, outfit);
    if (shown != null) {
      if (hero.setModel(outfit.models().get(Slot.hero(shown.hero().id())))) {
        director.reframe();
      }
      arms.dress(shown.arsenal(), outfit);
    }
  }

  private void drawFight(Fight fight, double between, double seconds) {
    crowd.draw(
        fight,
        hero,
        scenery.terrain(),
        sight,
        brushes,
        director.shot() == Shot.RESULT,
        between,
        seconds);
    loot.draw(fight, sight, brushes, between, seconds);
    shots.draw(fight, brushes, effects, between, seconds);
    if (fight.outcome() == Outcome.RUNNING) {
      Hazards.draw(fight, brushes);
    } else if (fight.outcome() == Outcome.WON) {
      effects.celebrate(hero.x(), hero.z(), seconds);
    }
  }

  private void react(Happening happening, Fight fight) {
    switch (happening) {
      case Happening.EnemyHit hit -> {
        crowd.hit(hit.enemy(), hit.critical());
        effects.hit(hit.enemy(), hit.critical());
      }
      case Happening.EnemyKilled kill -> loot.drop(kill.enemy());
      case Happening.HeroHurt _ -> {
        hero.hurt();
        effects.hurt(fight.hero());
        shake(0.3, 0.1, 0);
      }
      case Happening.Dashed _ -> {
        aura.beginDash(fight.hero());
        effects.dash(fight.hero());
      }
      case Happening.NovaFired nova -> {
        hero.stretch();
        effects.nova(nova.x(), nova.z(), nova.radius());
        shake(0, 0.5, 0);
      }
      case Happening.Fired _ -> arms.fire(fight, effects);
      case Happening.Splashed splash ->
          effects.splash(splash.ammo(), splash.x(), splash.z(), splash.radius());
      case Happening.CrystalTaken _ -> effects.collect(fight.hero());
      case Happening.LevelReached _ -> {
        hero.stretch();
        effects.fanfare(fight.hero(), Paint.GOLD, 8);
      }
      case Happening.CardPicked _ -> {
        arms.dress(fight.arsenal(), outfit);
        effects.fanfare(fight.hero(), Paint.MINT, 2);
      }
      case Happening.FrenzyBegan _ -> effects.fanfare(fight.hero(), Paint.FLAME, 3);
      case Happening.WaveCame _ -> {
        effects.wave(fight.hero(), fight.tuning().wave().radius());
        shake(0, 0.15, 0);
      }
      case Happening.WarningExploded blast -> {
        effects.blast(blast.warning());
        shake(0.1, 0.35, 0);
      }
      case Happening.Refused _, Happening.Thrown _, Happening.Caught _, Happening.WarningLit _ -> {}
    }
  }

  private void shake(double x, double y, double z) {
    if (shakeEnabled && !reducedMotion) {
      director.shake(x, y, z);
    }
  }
}
