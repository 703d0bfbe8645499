/-! Sound and exact approximation of sets of integers by ranges, and adjoint unit conversions. -/

@[ext] structure Bounds where
  lo : Int
  hi : Int

def Bounds.Has (b : Bounds) (x : Int) : Prop := b.lo ≤ x ∧ x ≤ b.hi

def Bounds.Tighter (a b : Bounds) : Prop := b.lo ≤ a.lo ∧ a.hi ≤ b.hi

def hull (a b : Bounds) : Bounds := ⟨min a.lo b.lo, max a.hi b.hi⟩

def overlap (a b : Bounds) : Bounds := ⟨max a.lo b.lo, min a.hi b.hi⟩

def plus (a b : Bounds) : Bounds := ⟨a.lo + b.lo, a.hi + b.hi⟩

def mirror (a : Bounds) : Bounds := ⟨-a.hi, -a.lo⟩

def Encloses (b : Bounds) (s : Int → Prop) : Prop := ∀ x, s x → b.Has x

def Snug (b : Bounds) (s : Int → Prop) : Prop := Encloses b s ∧ s b.lo ∧ s b.hi

def Models (F : Bounds → Bounds) (f : Int → Int) : Prop := ∀ b x, b.Has x → (F b).Has (f x)

def Converts (cost afford : Int → Int) : Prop := ∀ x y, cost x ≤ y ↔ x ≤ afford y

def repeated {α : Type} (f : α → α) : Nat → α → α
  | 0, x => x
  | n + 1, x => repeated f n (f x)

variable {a b c : Bounds} {s t : Int → Prop} {x y : Int} {F G : Bounds → Bounds}

variable {f g f' g' : Int → Int}

theorem has_overlap : (overlap a b).Has x ↔ a.Has x ∧ b.Has x := by
  grind [overlap, Bounds.Has]

theorem has_mirror : (mirror a).Has x ↔ a.Has (-x) := by
  simp only [mirror, Bounds.Has]
  omega

theorem has_plus (h : a.Has x) (k : b.Has y) : (plus a b).Has (x + y) := by
  grind [plus, Bounds.Has]

theorem inhabited_iff : (∃ x, a.Has x) ↔ a.lo ≤ a.hi := by
  constructor
  · rintro ⟨x, h1, h2⟩
    omega
  · intro h
    exact ⟨a.lo, Int.le_refl _, h⟩

theorem plus_exact (ha : a.lo ≤ a.hi) (hb : b.lo ≤ b.hi) (h : (plus a b).Has x) :
    ∃ y, a.Has y ∧ b.Has (x - y) := by
  refine ⟨max a.lo (x - b.hi), ?_⟩
  simp only [plus, Bounds.Has] at *
  omega

theorem hull_invents_values : ∃ a b x, (hull a b).Has x ∧ ¬ a.Has x ∧ ¬ b.Has x := by
  refine ⟨⟨0, 0⟩, ⟨2, 2⟩, 1, ?_⟩
  grind [hull, Bounds.Has]

theorem mirror_mirror : mirror (mirror a) = a := by
  simp [mirror]

theorem mirror_hull : mirror (hull a b) = hull (mirror a) (mirror b) := by
  ext <;> grind [mirror, hull]

theorem plus_hull : plus a (hull b c) = hull (plus a b) (plus a c) := by
  simp only [plus, hull, Bounds.mk.injEq]
  omega

theorem hull_overlap : hull a (overlap a b) = a := by
  ext <;> grind [hull, overlap]

theorem tighter_has (h : a.Tighter b) (k : a.Has x) : b.Has x := by
  obtain ⟨_, _⟩ := h
  obtain ⟨_, _⟩ := k
  constructor <;> omega

theorem tighter_antisymm (h : a.Tighter b) (k : b.Tighter a) : a = b := by
  unfold Bounds.Tighter at h k
  ext <;> omega

theorem tighter_hull : a.Tighter (hull a b) ∧ b.Tighter (hull a b) := by
  grind [Bounds.Tighter, hull]

theorem hull_eq_iff : hull a b = b ↔ a.Tighter b := by
  constructor
  · intro h
    rw [← h]
    exact tighter_hull.1
  · rintro ⟨h1, h2⟩
    ext <;> grind [hull]

theorem encloses_looser (h : Encloses a s) (k : a.Tighter b) : Encloses b s := by
  intro x hx
  apply tighter_has k
  exact h x hx

theorem encloses_either (h : Encloses a s) (k : Encloses b t) :
    Encloses (hull a b) (fun x => s x ∨ t x) := by
  rintro x (hs | ht)
  · exact tighter_has tighter_hull.1 (h x hs)
  · exact tighter_has tighter_hull.2 (k x ht)

theorem encloses_overlap : Encloses (overlap a b) s ↔ Encloses a s ∧ Encloses b s := by
  simp only [Encloses, has_overlap]
  grind

theorem encloses_sums (h : Encloses a s) (k : Encloses b t) :
    Encloses (plus a b) (fun z => ∃ x y, s x ∧ t y ∧ z = x + y) := by
  rintro _ ⟨x, y, hx, hy, rfl⟩
  exact has_plus (h x hx) (k y hy)

theorem evens_escape : ¬ Encloses a (fun x => x % 2 = 0) := by
  intro h
  have h1 := h 0 rfl
  have h2 := h (2 * a.hi + 2) (by grind)
  grind [Bounds.Has]

theorem snug_point : Snug ⟨x, x⟩ (· = x) := by
  simp [Snug, Encloses, Bounds.Has]

theorem snug_adjoint (h : Snug a s) : a.Tighter b ↔ Encloses b s := by
  obtain ⟨e, lo, hi⟩ := h
  refine ⟨encloses_looser e, fun k => ?_⟩
  exact ⟨(k _ lo).1, (k _ hi).2⟩

theorem snug_unique (h : Snug a s) (k : Snug b s) : a = b := by
  apply tighter_antisymm
  · exact (snug_adjoint h).mpr k.1
  · exact (snug_adjoint k).mpr h.1

theorem snug_either (h : Snug a s) (k : Snug b t) : Snug (hull a b) (fun x => s x ∨ t x) := by
  obtain ⟨ea, _, _⟩ := h
  obtain ⟨eb, _, _⟩ := k
  refine ⟨encloses_either ea eb, ?_⟩
  simp only [hull]
  grind

theorem snug_mirror (h : Snug a s) : Snug (mirror a) (fun x => s (-x)) := by
  obtain ⟨e, lo, hi⟩ := h
  refine ⟨fun x hx => ?_, ?_, ?_⟩
  · rw [has_mirror]
    exact e _ hx
  · simpa [mirror] using hi
  · simpa [mirror] using lo

theorem models_mirror : Models mirror (fun x => -x) := by
  simp [Models, has_mirror]

theorem models_endpoints (h : ∀ x y, x ≤ y → f x ≤ f y) : Models (fun b => ⟨f b.lo, f b.hi⟩) f := by
  rintro b x ⟨lo, hi⟩
  exact ⟨h _ _ lo, h _ _ hi⟩

theorem models_third : Models (fun b => ⟨b.lo / 3, b.hi / 3⟩) (· / 3) := by
  apply models_endpoints
  intro x y h
  omega

theorem models_compose (h : Models F f) (k : Models G g) : Models (G ∘ F) (g ∘ f) := by
  intro b x hx
  apply k
  exact h b x hx

theorem models_branch (p : Int → Bool) (h : Models F f) (k : Models G g) :
    Models (fun b => hull (F b) (G b)) (fun x => if p x then f x else g x) := by
  intro b x hx
  dsimp only
  split
  · exact tighter_has tighter_hull.1 (h b x hx)
  · exact tighter_has tighter_hull.2 (k b x hx)

theorem models_repeated (h : Models F f) (n : Nat) : Models (repeated F n) (repeated f n) := by
  induction n with
  | zero => simp [Models, repeated]
  | succ n ih =>
    intro b x hx
    exact ih _ _ (h b x hx)

theorem stable_bounds (h : Models F f) (k : (F b).Tighter b) (hx : b.Has x) (n : Nat) :
    b.Has (repeated f n x) := by
  induction n generalizing x with
  | zero => exact hx
  | succ n ih =>
    apply ih
    exact tighter_has k (h b x hx)

theorem converts_fee (k : Int) : Converts (· + k) (· - k) := by
  grind [Converts]

theorem converts_dozens : Converts (12 * ·) (· / 12) := by
  intro x y
  dsimp only
  omega

theorem converts_pages : Converts (fun x => (x + 7) / 8) (8 * ·) := by
  intro x y
  grind

theorem within_budget (h : Converts f g) (y : Int) : f (g y) ≤ y := by
  rw [h]
  omega

theorem buy_back (h : Converts f g) (x : Int) : x ≤ g (f x) := by
  rw [← h]
  omega

theorem one_more_is_too_much (h : Converts f g) (y : Int) : y < f (g y + 1) := by
  have := h (g y + 1) y
  omega

theorem cost_rises (h : Converts f g) (le : x ≤ y) : f x ≤ f y := by
  rw [h]
  exact Int.le_trans le (buy_back h y)

theorem afford_rises (h : Converts f g) (le : x ≤ y) : g x ≤ g y := by
  rw [← h]
  have := within_budget h x
  omega

theorem cost_round_trip (h : Converts f g) : f ∘ g ∘ f = f := by
  funext x
  apply Int.le_antisymm
  · exact within_budget h (f x)
  · exact cost_rises h (buy_back h x)

theorem afford_determined (h : Converts f g) (k : Converts f g') : g = g' := by
  funext y
  have h1 := (k _ _).mp (within_budget h y)
  have h2 := (h _ _).mp (within_budget k y)
  omega

theorem converts_compose (h : Converts f g) (k : Converts f' g') : Converts (f' ∘ f) (g ∘ g') := by
  intro x y
  exact (k _ _).trans (h _ _)

theorem converts_stricter (h : Converts f g) (k : Converts f' g') :
    Converts (fun x => max (f x) (f' x)) (fun y => min (g y) (g' y)) := by
  intro x y
  specialize h x y
  specialize k x y
  grind

theorem dearer_buys_less (h : Converts f g) (k : Converts f' g') (d : ∀ x, f x ≤ f' x) :
    g' y ≤ g y := by
  rw [← h]
  exact Int.le_trans (d _) (within_budget k y)

theorem flat_price_has_no_inverse (k : Int) : ¬ ∃ g, Converts (fun _ => k) g := by
  rintro ⟨g, h⟩
  have := one_more_is_too_much h k
  simp at this

theorem converts_models (h : Converts f g) : Models (fun b => ⟨f b.lo, f b.hi⟩) f := by
  refine models_endpoints fun x y le => ?_
  exact cost_rises h le
