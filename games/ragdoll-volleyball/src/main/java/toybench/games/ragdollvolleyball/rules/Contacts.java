package toybench.games.ragdollvolleyball.rules;

import java.util.List;
import org.jbox2d.callbacks.ContactImpulse;
import org.jbox2d.callbacks.ContactListener;
import org.jbox2d.collision.Manifold;
import org.jbox2d.collision.WorldManifold;
import org.jbox2d.common.Vec2;
import org.jbox2d.dynamics.Body;
import org.jbox2d.dynamics.contacts.Contact;
import org.jspecify.annotations.Nullable;

/** Notes what met what during one step of the world, which cannot be changed until it ends. */
final class Contacts implements ContactListener {
  private static final double QUIETEST_BOUNCE = 1;
  private static final double QUIETEST_THUMP = 3;
  private static final double LOUDEST = 11;

  /** Limbs land one after another, and make one thump. */
  private static final int THUMP_TICKS = 12;

  private final Ball ball;
  private final double netHeight;
  private final List<Happening> happenings;
  private final Ragdoll.@Nullable Tag[] touching = new Ragdoll.Tag[2];
  private final int[] sinceThump = {THUMP_TICKS, THUMP_TICKS};
  private final WorldManifold where = new WorldManifold();
  private final Vec2[] places = {new Vec2(), new Vec2()};
  private boolean landed;
  private boolean bounced;

  Contacts(Ball ball, double netHeight, List<Happening> happenings) {
    this.netHeight = netHeight;
    this.ball = ball;
    this.happenings = happenings;
  }

  void clear() {
    landed = false;
    bounced = false;
    for (int i = 0; i < touching.length; i++) {
      touching[i] = null;
      sinceThump[i]++;
    }
  }

  /** Whether the ball is on the floor. */
  boolean landed() {
    return landed;
  }

  /** The first limb of a side that the ball met, if it met any. */
  @Nullable Limb limb(Side side) {
    Ragdoll.Tag tag = touching[side.ordinal()];
    return tag == null ? null : tag.limb();
  }

  /** Where it met that limb. */
  Vec2 place(Side side) {
    return places[side.ordinal()];
  }

  @Override
  public void beginContact(Contact contact) {
    Body first = contact.getFixtureA().getBody();
    Body second = contact.getFixtureB().getBody();
    if (first.getUserData() instanceof Surface surface) {
      runInto(surface, second, contact);
    } else if (second.getUserData() instanceof Surface surface) {
      runInto(surface, first, contact);
    }
  }

  @Override
  public void preSolve(Contact contact, Manifold before) {
    Body first = contact.getFixtureA().getBody();
    Body second = contact.getFixtureB().getBody();
    if (!isBall(first) && !isBall(second)) {
      return;
    }
    Object met = (isBall(first) ? second : first).getUserData();
    if (met instanceof Surface surface) {
      landed |= surface == Surface.FLOOR;
    } else if (met instanceof Ragdoll.Tag tag && limb(tag.side()) == null) {
      touching[tag.side().ordinal()] = tag;
      contact.getWorldManifold(where);
      place(tag.side()).set(where.points[0]);
    }
  }

  @Override
  public void endContact(Contact contact) {}

  @Override
  public void postSolve(Contact contact, ContactImpulse impulse) {}

  private boolean isBall(Body body) {
    return body.equals(ball.piece().body());
  }

  private void runInto(Surface surface, Body body, Contact contact) {
    contact.getWorldManifold(where);
    Vec2 at = where.points[0];
    double speed = Math.abs(Vec2.dot(body.getLinearVelocity(), where.normal));
    double strength = Math.min(1, speed / LOUDEST);
    if (body.getUserData() instanceof Ragdoll.Tag tag) {
      // The barrier that stops a body goes on above the net, where there is nothing to hear.
      boolean solid = surface != Surface.NET || at.y < netHeight;
      if (solid && speed > QUIETEST_THUMP && sinceThump[tag.side().ordinal()] >= THUMP_TICKS) {
        sinceThump[tag.side().ordinal()] = 0;
        happenings.add(new Happening.Thump(tag.side(), tag.limb(), surface, at.x, at.y, strength));
      }
    } else if (speed > QUIETEST_BOUNCE && !bounced) {
      bounced = true;
      happenings.add(new Happening.Bounce(surface, at.x, at.y, strength));
    }
  }
}
