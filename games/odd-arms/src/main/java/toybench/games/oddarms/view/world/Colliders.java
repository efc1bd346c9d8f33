package toybench.games.oddarms.view.world;

import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.paint.Color;
import org.joml.Vector3d;
import toybench.games.oddarms.rules.Body;
import toybench.games.oddarms.rules.Enemy;
import toybench.games.oddarms.rules.Fight;
import toybench.games.oddarms.rules.Weapon;
import toybench.games.oddarms.rules.spec.WeaponSlot;
import toybench.ui.three.Sketch;

/** Outlines of the circles that the rules collide with, and of the hero's bounds, for a tester. */
final class Colliders {
  private static final double LINE = 0.08;
  private static final int QUADS = 16;

  private final Sketch enemies = new Sketch(400 * QUADS, Color.LIME);
  private final Sketch weapons = new Sketch(100 * QUADS, Color.GOLD);
  private final Sketch hero = new Sketch(6 * QUADS, Color.CYAN);
  private final Group node = new Group(enemies.node(), weapons.node(), hero.node());
  private final Vector3d centre = new Vector3d();

  Colliders() {
    node.setId("colliders");
    node.setVisible(false);
  }

  /** Hidden at first; it costs nothing while it is. */
  Node node() {
    return node;
  }

  void draw(Fight fight, Sight sight) {
    if (!node.isVisible()) {
      return;
    }
    for (Enemy enemy : fight.enemies()) {
      if (sight.sees(enemy.x(), 0, enemy.z(), enemy.radius())) {
        circle(enemies, enemy, enemy.radius(), QUADS);
      }
    }
    for (WeaponSlot slot : WeaponSlot.values()) {
      Weapon weapon = fight.arsenal().in(slot);
      if (weapon != null) {
        weapon
            .missiles()
            .forEach(missile -> circle(weapons, missile, weapon.stats().hitRadius(), QUADS));
      }
    }
    circle(hero, fight.hero(), fight.hero().radius(), QUADS);
    circle(hero, fight.hero(), fight.hero().magnetReach(), 3 * QUADS);
    // A ring of four quads, turned by an eighth, is a square.
    double corner = Math.sqrt(2) * fight.tuning().run().bound();
    hero.arc(centre.zero(), corner, 2 * LINE, Math.PI / 4, 9 * Math.PI / 4, 4);
    enemies.finish();
    weapons.finish();
    hero.finish();
  }

  private void circle(Sketch sketch, Body body, double radius, int quads) {
    sketch.ring(centre.set(body.x(), 0, body.z()), radius, LINE, quads);
  }
}
