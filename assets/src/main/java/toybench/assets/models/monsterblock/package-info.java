/**
 * Monster Block's monsters and props, in game units: a storey is 1.15 high. Monsters and cars face
 * +X, so their right is +Z; signs face +Z. Everything stands on y = 0.
 */
package toybench.assets.models.monsterblock;
