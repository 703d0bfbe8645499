/-! Trains as home-made lists that grow at the rear: coupling, turning, boarding and shunting. -/

inductive Train (α : Type) where
  | engine
  | hitch (t : Train α) (x : α)

namespace Train

variable {α β : Type} {s t u : Train α} {x y : α} {p : α → Bool}

def couple (s : Train α) : Train α → Train α
  | engine => s
  | hitch t x => hitch (couple s t) x

def wagons : Train α → Nat
  | engine => 0
  | hitch t _ => wagons t + 1

def turn : Train α → Train α
  | engine => engine
  | hitch t x => couple (hitch engine x) (turn t)

def shunt : Train α → Train α → Train α
  | engine, s => s
  | hitch t x, s => shunt t (hitch s x)

def reload (f : α → β) : Train α → Train β
  | engine => engine
  | hitch t x => hitch (reload f t) (f x)

def retain (p : α → Bool) : Train α → Train α
  | engine => engine
  | hitch t x => if p x then hitch (retain p t) x else retain p t

inductive Aboard (x : α) : Train α → Prop where
  | rear (t : Train α) : Aboard x (hitch t x)
  | ahead {t : Train α} (y : α) : Aboard x t → Aboard x (hitch t y)

inductive Thinned : Train α → Train α → Prop where
  | done : Thinned engine engine
  | keep {s t : Train α} (x : α) : Thinned s t → Thinned (hitch s x) (hitch t x)
  | lose {s t : Train α} (x : α) : Thinned s t → Thinned s (hitch t x)

@[simp] theorem engine_couple : couple engine t = t := by
  induction t <;> simp_all [couple]

theorem couple_assoc : couple (couple s t) u = couple s (couple t u) := by
  induction u with
  | engine => rfl
  | hitch u x ih => simp only [couple, ih]

theorem wagons_couple : wagons (couple s t) = wagons s + wagons t := by
  induction t <;> grind [couple, wagons]

theorem wagons_zero : wagons t = 0 ↔ t = engine := by
  cases t <;> simp [wagons]

theorem couple_eq_self (h : couple s t = s) : t = engine := by
  have := congrArg wagons h
  simpa [wagons_couple, wagons_zero] using this

theorem couple_cancel (h : couple s u = couple t u) : s = t := by
  induction u <;> simp_all [couple]

theorem turn_couple : turn (couple s t) = couple (turn t) (turn s) := by
  induction t <;> simp_all [turn, couple, couple_assoc]

theorem turn_turn (t : Train α) : turn (turn t) = t := by
  induction t with
  | engine => rfl
  | hitch t x ih =>
    rw [turn, turn_couple, ih]
    rfl

theorem turn_inj (h : turn s = turn t) : s = t := by
  simpa [turn_turn] using congrArg turn h

theorem turn_eq_iff : turn s = t ↔ s = turn t := by
  constructor <;> rintro rfl <;> rw [turn_turn]

theorem couple_cancel_front (h : couple u s = couple u t) : s = t := by
  apply turn_inj
  apply couple_cancel (u := turn u)
  rw [← turn_couple, h, turn_couple]

theorem wagons_turn : wagons (turn t) = wagons t := by
  induction t <;> grind [turn, wagons, wagons_couple]

theorem shunt_eq : shunt t s = couple s (turn t) := by
  induction t generalizing s with
  | engine => rfl
  | hitch t x ih =>
    rw [shunt, ih, turn, ← couple_assoc]
    rfl

theorem shunt_back : shunt (shunt t engine) s = couple s t := by
  simp [shunt_eq, turn_turn]

theorem reload_couple (f : α → β) : reload f (couple s t) = couple (reload f s) (reload f t) := by
  induction t <;> simp_all [reload, couple]

theorem reload_turn (f : α → β) : reload f (turn t) = turn (reload f t) := by
  induction t <;> simp_all [reload, turn, reload_couple]

theorem reload_inj {f : α → β} (hf : ∀ a b, f a = f b → a = b)
    (h : reload f s = reload f t) : s = t := by
  induction s generalizing t <;> cases t <;> grind [reload]

theorem reload_onto {f : α → β} (hf : ∀ b, ∃ a, f a = b) (v) : ∃ t, reload f t = v := by
  induction v with
  | engine => exact ⟨engine, rfl⟩
  | hitch v b ih =>
    obtain ⟨t, rfl⟩ := ih
    obtain ⟨a, rfl⟩ := hf b
    exact ⟨hitch t a, rfl⟩

theorem retain_couple : retain p (couple s t) = couple (retain p s) (retain p t) := by
  induction t <;> grind [retain, couple]

theorem retain_turn : retain p (turn t) = turn (retain p t) := by
  induction t with
  | engine => rfl
  | hitch t x ih => by_cases h : p x <;> simp_all [retain, turn, retain_couple]

theorem retain_twice : retain p (retain p t) = retain p t := by
  fun_induction retain p t <;> simp_all [retain]

@[simp] theorem aboard_engine : ¬ Aboard x engine := by
  intro h
  cases h

@[simp] theorem aboard_hitch : Aboard x (hitch t y) ↔ x = y ∨ Aboard x t := by
  constructor
  · intro h
    cases h <;> simp_all
  · rintro (rfl | h)
    · constructor
    · exact .ahead _ h

theorem aboard_couple : Aboard x (couple s t) ↔ Aboard x t ∨ Aboard x s := by
  induction t <;> simp_all [couple, or_assoc]

theorem aboard_turn : Aboard x (turn t) ↔ Aboard x t := by
  induction t <;> simp_all [turn, aboard_couple, or_comm]

theorem aboard_retain : Aboard x (retain p t) ↔ Aboard x t ∧ p x := by
  induction t <;> grind [retain, aboard_hitch, aboard_engine]

theorem Aboard.uncouple (h : Aboard x t) : ∃ a b, t = couple (hitch a x) b := by
  induction h with
  | rear t => exact ⟨t, engine, rfl⟩
  | ahead y _ ih =>
    obtain ⟨a, b, rfl⟩ := ih
    exact ⟨a, hitch b y, rfl⟩

theorem aboard_source {f : α → β} {b} (h : Aboard b (reload f t)) : ∃ a, Aboard a t ∧ f a = b := by
  induction t <;> grind [reload, aboard_hitch, aboard_engine]

theorem someone_aboard (h : 0 < wagons t) : ∃ x, Aboard x t := by
  cases t with
  | engine => simp [wagons] at h
  | hitch t x => exact ⟨x, .rear t⟩

theorem first_wagon (h : t ≠ engine) : ∃ x s, t = couple (hitch engine x) s := by
  cases e : turn t with
  | engine => simp [turn_eq_iff, turn, h] at e
  | hitch s x => exact ⟨x, turn s, turn_eq_iff.mp e⟩

theorem divide_at (n) (h : n ≤ wagons t) : ∃ a b, t = couple a b ∧ wagons b = n := by
  induction n generalizing t with
  | zero => exact ⟨t, engine, rfl, rfl⟩
  | succ n ih =>
    cases t with
    | engine => simp [wagons] at h
    | hitch t x =>
      obtain ⟨a, b, rfl, rfl⟩ := ih (t := t) (by simpa [wagons] using h)
      exact ⟨a, hitch b x, rfl, rfl⟩

theorem thinned_self (t : Train α) : Thinned t t := by
  induction t with
  | engine => constructor
  | hitch t x ih => exact .keep x ih

theorem thinned_engine (t : Train α) : Thinned engine t := by
  induction t <;> constructor <;> assumption

theorem thinned_retain : Thinned (retain p t) t := by
  fun_induction retain p t <;> grind [Thinned]

theorem Thinned.shorter (h : Thinned s t) : wagons s ≤ wagons t := by
  induction h <;> grind [wagons]

theorem Thinned.aboard (h : Thinned s t) (hx : Aboard x s) : Aboard x t := by
  induction h <;> grind [aboard_hitch]

theorem Thinned.eq_of_wagons (h : Thinned s t) (e : wagons t ≤ wagons s) : s = t := by
  induction h with
  | done => rfl
  | keep x h ih => simp_all [wagons]
  | lose x h ih =>
    have := h.shorter
    grind [wagons]

theorem thinned_antisymm (h : Thinned s t) (k : Thinned t s) : s = t := by
  exact h.eq_of_wagons k.shorter

theorem thinned_trans (h : Thinned s t) (k : Thinned t u) : Thinned s u := by
  induction k generalizing s with
  | done => exact h
  | keep x k ih => cases h <;> grind [Thinned.keep, Thinned.lose]
  | lose x k ih => exact .lose x (ih h)

theorem thinned_couple {a b} (h : Thinned s t) (k : Thinned a b) :
    Thinned (couple s a) (couple t b) := by
  induction k with
  | done => exact h
  | keep x _ ih => exact .keep x ih
  | lose x _ ih => exact .lose x ih

theorem thinned_turn (h : Thinned s t) : Thinned (turn s) (turn t) := by
  induction h with
  | done => constructor
  | keep x _ ih => exact thinned_couple (thinned_self _) ih
  | lose x _ ih => simpa [turn] using thinned_couple (thinned_engine (hitch engine x)) ih

theorem thinned_turn_iff : Thinned (turn s) (turn t) ↔ Thinned s t := by
  refine ⟨fun h => ?_, thinned_turn⟩
  simpa [turn_turn] using thinned_turn h

theorem thinned_reload (f : α → β) (h : Thinned s t) : Thinned (reload f s) (reload f t) := by
  induction h <;> grind [reload, Thinned]

theorem wagons_retain : wagons (retain p t) ≤ wagons t := by
  apply Thinned.shorter
  exact thinned_retain

theorem retain_all (h : ∀ x, Aboard x t → p x) : retain p t = t := by
  induction t <;> simp_all [retain]

end Train
