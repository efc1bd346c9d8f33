/** Ragdoll Volleyball's two athletes, its ball, and the lettering on its gym's wall. */
package toybench.assets.models.volleyball;
