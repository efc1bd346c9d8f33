/** The models of the weapons and the enemies. */
package toybench.assets.models.oddarms.arms;
