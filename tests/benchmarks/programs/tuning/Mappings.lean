/-! Injections, surjections, inverses and iteration. -/
namespace Mappings

variable {A B C : Type}

def OneToOne (f : A → B) : Prop := ∀ x y, f x = f y → x = y
def Onto (f : A → B) : Prop := ∀ y, ∃ x, f x = y
def Undoes (g : B → A) (f : A → B) : Prop := ∀ x, g (f x) = x

def iter (f : A → A) : Nat → A → A
  | 0, x => x
  | n + 1, x => iter f n (f x)

theorem id_onto : Onto (fun x : A => x) := by
  intro y
  exact ⟨y, rfl⟩

theorem comp_oneToOne {f : A → B} {g : B → C} (hf : OneToOne f) (hg : OneToOne g) : OneToOne (g ∘ f) := by
  intro x y h
  apply hf
  apply hg
  exact h

theorem comp_onto {f : A → B} {g : B → C} (hf : Onto f) (hg : Onto g) : Onto (g ∘ f) := by
  intro z
  obtain ⟨y, rfl⟩ := hg z
  obtain ⟨x, rfl⟩ := hf y
  exact ⟨x, rfl⟩

theorem oneToOne_of_comp {f : A → B} {g : B → C} (h : OneToOne (g ∘ f)) : OneToOne f := by
  intro x y e
  apply h
  simp [e]

theorem onto_of_comp {f : A → B} {g : B → C} (h : Onto (g ∘ f)) : Onto g := by
  intro z
  obtain ⟨x, hx⟩ := h z
  exact ⟨f x, hx⟩

theorem Undoes.oneToOne {f : A → B} {g} (h : Undoes g f) : OneToOne f := by
  intro x y e
  rw [← h x, e, h y]

theorem Undoes.onto {f : A → B} {g} (h : Undoes g f) : Onto g := by
  intro x
  exact ⟨f x, h x⟩

theorem Undoes.flip {f : A → B} {g} (h : Undoes g f) (hf : Onto f) : Undoes f g := by
  intro y
  obtain ⟨x, rfl⟩ := hf y
  rw [h x]

theorem inverse_unique {f : A → B} {g k} (hg : Undoes g f) (hk : Undoes f k) : g = k := by
  funext y
  rw [← hg (k y), hk y]

theorem cancel_left {f : B → C} {g k : A → B} (hf : OneToOne f) (h : f ∘ g = f ∘ k) : g = k := by
  funext x
  apply hf
  exact congrFun h x

theorem cancel_right {f : A → B} {g k : B → C} (hf : Onto f) (h : g ∘ f = k ∘ f) : g = k := by
  funext y
  obtain ⟨x, rfl⟩ := hf y
  exact congrFun h x

theorem affine_oneToOne : OneToOne (fun n : Nat => 3 * n + 2) := by
  intro x y h
  grind

theorem shift_onto (k : Int) : Onto (fun n : Int => n + k) := by
  intro y
  refine ⟨y - k, ?_⟩
  simp

theorem double_not_onto : ¬ Onto (fun n : Nat => 2 * n) := by
  intro h
  obtain ⟨x, hx⟩ := h 1
  grind

theorem diagonal (f : A → A → Bool) : ¬ Onto f := by
  intro h
  obtain ⟨a, ha⟩ := h (fun x => !f x x)
  have := congrFun ha a
  simp at this

theorem iter_succ' (f : A → A) (n x) : iter f (n + 1) x = f (iter f n x) := by
  induction n generalizing x with
  | zero => rfl
  | succ n ih => exact ih (f x)

theorem iter_add (f : A → A) (m n x) : iter f (m + n) x = iter f m (iter f n x) := by
  induction n generalizing x with
  | zero => rfl
  | succ n ih => simp [← Nat.add_assoc, iter, ih]

theorem iter_fixed {f : A → A} {x} (h : f x = x) (n) : iter f n x = x := by
  induction n <;> simp_all [iter]

theorem iter_oneToOne {f : A → A} (hf : OneToOne f) (n) : OneToOne (iter f n) := by
  induction n with
  | zero => simp [OneToOne, iter]
  | succ n ih => exact comp_oneToOne hf ih

theorem iter_commute {f g : A → A} (h : ∀ x, f (g x) = g (f x)) (n x) : iter f n (g x) = g (iter f n x) := by
  induction n generalizing x <;> simp_all [iter]

theorem iter_plus (k n x : Nat) : iter (· + k) n x = x + n * k := by
  induction n generalizing x <;> grind [iter]

end Mappings
