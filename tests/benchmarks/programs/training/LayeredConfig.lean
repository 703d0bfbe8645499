/-! Configurations as partial functions, with layering, masking, renaming and compatibility. -/

abbrev Config (κ ν : Type) := κ → Option ν

namespace Config

variable {κ ν μ : Type}

def blank : Config κ ν := fun _ => none

def put [DecidableEq κ] (c : Config κ ν) (k : κ) (v : ν) : Config κ ν :=
  fun x => if x = k then some v else c x

def unset [DecidableEq κ] (c : Config κ ν) (k : κ) : Config κ ν :=
  fun x => if x = k then none else c x

def over (a b : Config κ ν) : Config κ ν := fun x => (a x).or (b x)

def mask (p : κ → Bool) (c : Config κ ν) : Config κ ν := fun x => if p x then c x else none

def convert (f : ν → μ) (c : Config κ ν) : Config κ μ := fun x => (c x).map f

def stack : List (Config κ ν) → Config κ ν
  | [] => blank
  | c :: cs => over c (stack cs)

def Sets (c : Config κ ν) (k : κ) : Prop := ∃ v, c k = some v

def Extends (a b : Config κ ν) : Prop := ∀ k v, b k = some v → a k = some v

def Agree (a b : Config κ ν) : Prop := ∀ k v w, a k = some v → b k = some w → v = w

def Valid (ok : κ → ν → Prop) (c : Config κ ν) : Prop := ∀ k v, c k = some v → ok k v

@[simp] theorem blank_over (c : Config κ ν) : over blank c = c := by
  funext x
  simp [over, blank]

@[simp] theorem over_blank (c : Config κ ν) : over c blank = c := by
  funext x
  simp [over, blank]

theorem over_assoc (a b c : Config κ ν) : over (over a b) c = over a (over b c) := by
  funext x
  simp [over, Option.or_assoc]

theorem over_shadow (a b : Config κ ν) : over a (over b a) = over a b := by
  funext x
  unfold over
  cases a x <;> simp

theorem over_eq_some {a b : Config κ ν} {k : κ} {v : ν} :
    over a b k = some v ↔ a k = some v ∨ (a k = none ∧ b k = some v) := by
  simp [over]

theorem put_put [DecidableEq κ] (c : Config κ ν) (k : κ) (v w : ν) :
    put (put c k v) k w = put c k w := by
  funext x
  grind [put]

theorem put_unset [DecidableEq κ] {c : Config κ ν} {k : κ} {v : ν} (h : c k = some v) :
    put (unset c k) k v = c := by
  funext x
  by_cases e : x = k <;> simp_all [put, unset]

theorem unset_put_ne [DecidableEq κ] (c : Config κ ν) {j k : κ} (v : ν) (h : j ≠ k) :
    unset (put c k v) j = put (unset c j) k v := by
  funext x
  simp only [unset, put]
  grind

theorem put_inj [DecidableEq κ] {a b : Config κ ν} {k : κ} {v w : ν}
    (h : put a k v = put b k w) : v = w := by
  have := congrFun h k
  simpa [put] using this

theorem over_put [DecidableEq κ] (a b : Config κ ν) (k : κ) (v : ν) :
    over (put a k v) b = put (over a b) k v := by
  funext x
  simp only [over, put]
  split <;> simp

theorem put_as_layer [DecidableEq κ] (c : Config κ ν) (k : κ) (v : ν) :
    put c k v = over (put blank k v) c := by
  simp [over_put]

theorem mask_mask (p q : κ → Bool) (c : Config κ ν) :
    mask p (mask q c) = mask (fun x => p x && q x) c := by
  funext x
  grind [mask]

theorem mask_over (p : κ → Bool) (a b : Config κ ν) :
    mask p (over a b) = over (mask p a) (mask p b) := by
  funext x
  cases h : p x <;> simp [mask, over, h]

theorem mask_split (p : κ → Bool) (c : Config κ ν) :
    over (mask p c) (mask (fun x => !p x) c) = c := by
  funext x
  cases h : p x <;> simp [mask, over, h]

theorem convert_over (f : ν → μ) (a b : Config κ ν) :
    convert f (over a b) = over (convert f a) (convert f b) := by
  funext x
  simp only [convert, over]
  cases a x <;> simp

theorem convert_back {f : ν → μ} {g : μ → ν} (h : ∀ v, g (f v) = v) (c : Config κ ν) :
    convert g (convert f c) = c := by
  funext x
  cases e : c x <;> simp [convert, e, h]

theorem sets_over {a b : Config κ ν} {k : κ} : Sets (over a b) k ↔ Sets a k ∨ Sets b k := by
  unfold Sets over
  cases a k <;> simp

theorem sets_mask {c : Config κ ν} {p : κ → Bool} {k : κ} :
    Sets (mask p c) k ↔ p k ∧ Sets c k := by
  simp [Sets, mask]

theorem not_sets {c : Config κ ν} {k : κ} : ¬ Sets c k ↔ c k = none := by
  cases h : c k <;> simp [Sets, h]

theorem eq_blank {c : Config κ ν} (h : ∀ k, ¬ Sets c k) : c = blank := by
  funext k
  exact not_sets.mp (h k)

theorem extends_blank (c : Config κ ν) : Extends c blank := by
  simp [Extends, blank]

theorem extends_mask (p : κ → Bool) (c : Config κ ν) : Extends c (mask p c) := by
  simp [Extends, mask]

theorem over_extends (a b : Config κ ν) : Extends (over a b) a := by
  intro k v h
  simp [over, h]

theorem put_extends [DecidableEq κ] {c : Config κ ν} {k : κ} (v : ν) (h : c k = none) :
    Extends (put c k v) c := by
  intro x w hx
  grind [put]

theorem extends_trans {a b c : Config κ ν} (h : Extends a b) (g : Extends b c) : Extends a c := by
  grind [Extends]

theorem extends_antisymm {a b : Config κ ν} (h : Extends a b) (g : Extends b a) : a = b := by
  funext k
  ext v
  exact ⟨g k v, h k v⟩

theorem extends_sets {a b : Config κ ν} {k : κ} (h : Extends a b) (g : Sets b k) : Sets a k := by
  obtain ⟨v, hv⟩ := g
  exact ⟨v, h k v hv⟩

theorem extends_iff_over {a b : Config κ ν} : Extends a b ↔ over b a = a := by
  constructor
  · intro h
    funext k
    cases e : b k with
    | none => simp [over, e]
    | some v => simp [over, e, h k v e]
  · intro h
    rw [← h]
    apply over_extends

theorem extends_convert {a b : Config κ ν} (f : ν → μ) (h : Extends a b) :
    Extends (convert f a) (convert f b) := by
  intro k w hw
  simp only [convert, Option.map_eq_some_iff] at hw ⊢
  obtain ⟨v, hv, rfl⟩ := hw
  exact ⟨v, h k v hv, rfl⟩

theorem agree_symm {a b : Config κ ν} (h : Agree a b) : Agree b a := by
  intro k v w hv hw
  exact (h k w v hw hv).symm

theorem agree_of_common {a b c : Config κ ν} (h : Extends c a) (g : Extends c b) : Agree a b := by
  intro k v w hv hw
  have := h k v hv
  have := g k w hw
  simp_all

theorem agree_of_apart {a b : Config κ ν} (h : ∀ k, Sets a k → ¬ Sets b k) : Agree a b := by
  intro k v w hv hw
  exfalso
  exact h k ⟨v, hv⟩ ⟨w, hw⟩

theorem over_comm {a b : Config κ ν} (h : Agree a b) : over a b = over b a := by
  funext k
  specialize h k
  unfold over
  cases ha : a k <;> cases hb : b k <;> simp_all

theorem agree_iff_common {a b : Config κ ν} : Agree a b ↔ ∃ c, Extends c a ∧ Extends c b := by
  constructor
  · intro h
    refine ⟨over a b, over_extends a b, ?_⟩
    rw [over_comm h]
    apply over_extends
  · rintro ⟨c, ha, hb⟩
    exact agree_of_common ha hb

theorem agree_over {a b c : Config κ ν} (h : Agree a c) (g : Agree b c) : Agree (over a b) c := by
  intro k v w hv hw
  rcases over_eq_some.mp hv with ha | ⟨_, hb⟩
  · exact h k v w ha hw
  · exact g k v w hb hw

theorem valid_blank (ok : κ → ν → Prop) : Valid ok blank := by
  simp [Valid, blank]

theorem valid_put [DecidableEq κ] {ok : κ → ν → Prop} {c : Config κ ν} {k : κ} {v : ν}
    (h : Valid ok c) (g : ok k v) : Valid ok (put c k v) := by
  intro x w hx
  unfold put at hx
  split at hx
  · simp_all
  · exact h x w hx

theorem valid_over {ok : κ → ν → Prop} {a b : Config κ ν} (h : Valid ok a) (g : Valid ok b) :
    Valid ok (over a b) := by
  intro k v hv
  rw [over_eq_some] at hv
  grind [Valid]

theorem valid_part {ok : κ → ν → Prop} {a b : Config κ ν} (h : Valid ok a) (g : Extends a b) :
    Valid ok b := by
  grind [Valid, Extends]

theorem valid_mask {ok : κ → ν → Prop} {c : Config κ ν} (p : κ → Bool) (h : Valid ok c) :
    Valid ok (mask p c) := by
  apply valid_part h
  apply extends_mask

theorem stack_append (l m : List (Config κ ν)) : stack (l ++ m) = over (stack l) (stack m) := by
  induction l <;> simp_all [stack, over_assoc]

theorem sets_stack {l : List (Config κ ν)} {k : κ} : Sets (stack l) k ↔ ∃ c ∈ l, Sets c k := by
  induction l with
  | nil => simp [stack, Sets, blank]
  | cons c l ih => simp [stack, sets_over, ih]

theorem stack_source {l : List (Config κ ν)} {k : κ} {v : ν} (h : stack l k = some v) :
    ∃ c ∈ l, c k = some v := by
  induction l with
  | nil => simp [stack, blank] at h
  | cons c l ih =>
    rw [stack, over_eq_some] at h
    rcases h with h | ⟨_, h⟩
    · exact ⟨c, by simp, h⟩
    · obtain ⟨d, hd, e⟩ := ih h
      exact ⟨d, by simp [hd], e⟩

theorem valid_stack {ok : κ → ν → Prop} {l : List (Config κ ν)} (h : ∀ c ∈ l, Valid ok c) :
    Valid ok (stack l) := by
  intro k v hv
  obtain ⟨c, hc, e⟩ := stack_source hv
  exact h c hc k v e

theorem mask_stack (p : κ → Bool) (l : List (Config κ ν)) :
    mask p (stack l) = stack (l.map (mask p)) := by
  induction l with
  | nil =>
    funext x
    simp [stack, mask, blank]
  | cons c l ih => simp [stack, mask_over, ih]

end Config
