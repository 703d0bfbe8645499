/-! Rectangular images as vectors of rows, with flips, quarter turns and painting. -/

structure Image (α : Type) (h w : Nat) where
  rows : Vector (Vector α w) h

namespace Image

variable {α β γ : Type} {h w : Nat}

def pixel (g : Image α h w) (i : Fin h) (j : Fin w) : α := g.rows[i.val][j.val]

def draw (f : Fin h → Fin w → α) : Image α h w := ⟨.ofFn fun i => .ofFn (f i)⟩

def solid (h w : Nat) (c : α) : Image α h w := ⟨.replicate h (.replicate w c)⟩

def tint (f : α → β) (g : Image α h w) : Image β h w := ⟨g.rows.map (·.map f)⟩

def mirror (g : Image α h w) : Image α h w := ⟨g.rows.map Vector.reverse⟩

def upend (g : Image α h w) : Image α h w := ⟨g.rows.reverse⟩

def turn (g : Image α h w) : Image α w h := draw fun i j => g.pixel j.rev i

def paint (g : Image α h w) (i : Fin h) (j : Fin w) (c : α) : Image α h w :=
  ⟨g.rows.set i (g.rows[i.val].set j c)⟩

def blend (f : α → β → γ) (a : Image α h w) (b : Image β h w) : Image γ h w :=
  ⟨Vector.zipWith (Vector.zipWith f) a.rows b.rows⟩

def stroke (g : Image α h w) (c : α) : List (Fin h × Fin w) → Image α h w
  | [] => g
  | p :: ps => (g.paint p.1 p.2 c).stroke c ps

def Uses (g : Image α h w) (c : α) : Prop := ∃ i j, g.pixel i j = c

def above {k : Nat} (a : Image α h w) (b : Image α k w) : Image α (h + k) w := ⟨a.rows ++ b.rows⟩

def ink (g : Image Nat h w) : Nat := (g.rows.map Vector.sum).sum

@[ext] theorem ext {a b : Image α h w} (H : ∀ i j, a.pixel i j = b.pixel i j) : a = b := by
  rcases a with ⟨a⟩
  rcases b with ⟨b⟩
  congr 1
  ext i hi j hj
  exact H ⟨i, hi⟩ ⟨j, hj⟩

@[simp] theorem pixel_draw (f : Fin h → Fin w → α) (i j) : (draw f).pixel i j = f i j := by
  simp [draw, pixel]

@[simp] theorem pixel_solid (c : α) (i j) : (solid h w c).pixel i j = c := by
  simp [solid, pixel]

@[simp] theorem pixel_tint (f : α → β) (g : Image α h w) (i j) :
    (g.tint f).pixel i j = f (g.pixel i j) := by
  simp [tint, pixel]

@[simp] theorem pixel_mirror (g : Image α h w) (i j) : g.mirror.pixel i j = g.pixel i j.rev := by
  simp only [mirror, pixel, Vector.getElem_map, Vector.getElem_reverse, Fin.val_rev]
  congr 1
  omega

@[simp] theorem pixel_upend (g : Image α h w) (i j) : g.upend.pixel i j = g.pixel i.rev j := by
  have : h - 1 - i.val = h - (i.val + 1) := by omega
  simp [upend, pixel, this]

@[simp] theorem pixel_turn (g : Image α h w) (i j) : g.turn.pixel i j = g.pixel j.rev i := by
  simp [turn]

@[simp] theorem pixel_blend (f : α → β → γ) (a : Image α h w) (b : Image β h w) (i j) :
    (blend f a b).pixel i j = f (a.pixel i j) (b.pixel i j) := by
  simp [blend, pixel]

theorem pixel_paint (g : Image α h w) (i j k l) (c : α) :
    (g.paint i j c).pixel k l = if i = k ∧ j = l then c else g.pixel k l := by
  unfold paint pixel
  by_cases hi : i = k
  · simp [hi, Vector.getElem_set, Fin.val_inj]
  · simp [hi, Vector.getElem_set, Fin.val_inj]

theorem draw_pixel (g : Image α h w) : draw g.pixel = g := by
  ext i j
  simp

theorem mirror_mirror (g : Image α h w) : g.mirror.mirror = g := by
  ext i j
  simp

theorem upend_upend (g : Image α h w) : g.upend.upend = g := by
  simp [upend]

theorem mirror_inj {a b : Image α h w} : a.mirror = b.mirror ↔ a = b := by
  constructor
  · intro H
    rw [← mirror_mirror a, H, mirror_mirror]
  · rintro rfl
    rfl

theorem half_turn (g : Image α h w) : g.turn.turn = g.mirror.upend := by
  ext i j
  simp

theorem full_turn (g : Image α h w) : g.turn.turn.turn.turn = g := by
  ext i j
  simp

theorem turn_injective {a b : Image α h w} (H : a.turn = b.turn) : a = b := by
  rw [← full_turn a, H, full_turn]

theorem turn_surjective (g : Image α h w) : ∃ a : Image α w h, a.turn = g := by
  exact ⟨g.turn.turn.turn, full_turn g⟩

theorem turn_mirror (g : Image α h w) : g.mirror.turn = g.turn.upend := by
  ext i j
  simp

theorem tint_tint (f : α → β) (k : β → γ) (g : Image α h w) :
    (g.tint f).tint k = g.tint (k ∘ f) := by
  ext i j
  simp

theorem tint_paint (f : α → β) (g : Image α h w) (i j) (c : α) :
    (g.paint i j c).tint f = (g.tint f).paint i j (f c) := by
  ext k l
  simp only [pixel_tint, pixel_paint]
  split <;> rfl

theorem paint_over (g : Image α h w) (i j) (c d : α) :
    (g.paint i j c).paint i j d = g.paint i j d := by
  ext k l
  grind [pixel_paint]

theorem paint_same (g : Image α h w) (i j) : g.paint i j (g.pixel i j) = g := by
  simp [paint, pixel]

theorem paint_comm (g : Image α h w) {i k j l} (c d : α) (H : i ≠ k ∨ j ≠ l) :
    (g.paint i j c).paint k l d = (g.paint k l d).paint i j c := by
  ext x y
  grind [pixel_paint]

theorem paint_eq_self_iff (g : Image α h w) (i j) (c : α) :
    g.paint i j c = g ↔ g.pixel i j = c := by
  constructor
  · intro H
    rw [← H]
    simp [pixel_paint]
  · rintro rfl
    apply paint_same

theorem mirror_paint (g : Image α h w) (i j) (c : α) :
    (g.paint i j c).mirror = g.mirror.paint i j.rev c := by
  ext k l
  simp only [pixel_mirror, pixel_paint]
  grind

theorem blend_comm {f : α → α → β} (hf : ∀ x y, f x y = f y x) (a b : Image α h w) :
    blend f a b = blend f b a := by
  ext i j
  simpa using hf _ _

theorem blend_solid (f : α → β → γ) (c : α) (g : Image β h w) :
    blend f (solid h w c) g = g.tint (f c) := by
  ext i j
  simp

theorem symmetrize (g : Image Nat h w) : (blend max g g.mirror).mirror = blend max g g.mirror := by
  ext i j
  simp [Nat.max_comm]

theorem pixel_stroke (g : Image α h w) (c : α) (ps) (i j) :
    (g.stroke c ps).pixel i j = if (i, j) ∈ ps then c else g.pixel i j := by
  induction ps generalizing g with
  | nil => simp [stroke]
  | cons p ps ih =>
    rw [stroke, ih, pixel_paint]
    grind

theorem stroke_append (g : Image α h w) (c : α) (ps qs) :
    g.stroke c (ps ++ qs) = (g.stroke c ps).stroke c qs := by
  induction ps generalizing g <;> simp_all [stroke]

theorem stroke_reverse (g : Image α h w) (c : α) (ps) : g.stroke c ps.reverse = g.stroke c ps := by
  ext i j
  simp [pixel_stroke]

theorem stroke_perm (g : Image α h w) (c : α) {ps qs} (H : List.Perm ps qs) :
    g.stroke c ps = g.stroke c qs := by
  ext i j
  simp [pixel_stroke, H.mem_iff]

theorem stroke_cover (g : Image α h w) (c d : α) {ps qs} (H : ps ⊆ qs) :
    (g.stroke c ps).stroke d qs = g.stroke d qs := by
  ext i j
  have := @H (i, j)
  grind [pixel_stroke]

theorem uses_paint (g : Image α h w) (i j) (c : α) : (g.paint i j c).Uses c := by
  refine ⟨i, j, ?_⟩
  simp [pixel_paint]

theorem Uses.of_stroke {g : Image α h w} {c d : α} {ps} (H : (g.stroke c ps).Uses d) :
    d = c ∨ g.Uses d := by
  obtain ⟨i, j, rfl⟩ := H
  rw [pixel_stroke]
  split
  · exact Or.inl rfl
  · exact Or.inr ⟨i, j, rfl⟩

theorem Uses.turn {g : Image α h w} {c : α} (H : g.Uses c) : g.turn.Uses c := by
  obtain ⟨i, j, H⟩ := H
  refine ⟨j, i.rev, ?_⟩
  simpa using H

theorem uses_turn_iff {g : Image α h w} {c : α} : g.turn.Uses c ↔ g.Uses c := by
  refine ⟨fun H => ?_, Uses.turn⟩
  rw [← full_turn g]
  exact H.turn.turn.turn

theorem uses_tint_iff {g : Image α h w} {f : α → β} {d : β} :
    (g.tint f).Uses d ↔ ∃ c, g.Uses c ∧ f c = d := by
  simp only [Uses, pixel_tint]
  grind

theorem tint_congr {g : Image α h w} {f k : α → β} (H : ∀ c, g.Uses c → f c = k c) :
    g.tint f = g.tint k := by
  ext i j
  simp only [pixel_tint]
  exact H _ ⟨i, j, rfl⟩

theorem eq_solid_iff (g : Image α h w) (c : α) : g = solid h w c ↔ ∀ d, g.Uses d → d = c := by
  constructor
  · rintro rfl d ⟨i, j, rfl⟩
    simp
  · intro H
    ext i j
    simpa using H _ ⟨i, j, rfl⟩

theorem mirror_above {k : Nat} (a : Image α h w) (b : Image α k w) :
    (a.above b).mirror = a.mirror.above b.mirror := by
  simp [above, mirror]

theorem ink_above {k : Nat} (a : Image Nat h w) (b : Image Nat k w) :
    (a.above b).ink = a.ink + b.ink := by
  simp [ink, above, Vector.sum_append]

theorem ink_upend (g : Image Nat h w) : g.upend.ink = g.ink := by
  unfold ink upend
  rw [Vector.map_reverse, Vector.sum_reverse]

theorem ink_mirror (g : Image Nat h w) : g.mirror.ink = g.ink := by
  unfold ink mirror
  congr 1
  ext i hi
  simp [Vector.sum_reverse]

theorem ink_half_turn (g : Image Nat h w) : g.turn.turn.ink = g.ink := by
  rw [half_turn, ink_upend, ink_mirror]

end Image
