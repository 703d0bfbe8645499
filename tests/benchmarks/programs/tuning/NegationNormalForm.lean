/-! Boolean formulas, negation normal form and a small proof system. -/

inductive Form where
  | atom (v : Nat)
  | no (f : Form)
  | both (f g : Form)
  | any (f g : Form)

def holds (w : Nat → Bool) : Form → Bool
  | .atom v => w v
  | .no f => !holds w f
  | .both f g => holds w f && holds w g
  | .any f g => holds w f || holds w g

def push_neg (sign : Bool) : Form → Form
  | .atom v => if sign then .atom v else .no (.atom v)
  | .no f => push_neg (!sign) f
  | .both f g => if sign then .both (push_neg sign f) (push_neg sign g) else .any (push_neg sign f) (push_neg sign g)
  | .any f g => if sign then .any (push_neg sign f) (push_neg sign g) else .both (push_neg sign f) (push_neg sign g)

def dual : Form → Form
  | .atom v => .atom v
  | .no f => .no (dual f)
  | .both f g => .any (dual f) (dual g)
  | .any f g => .both (dual f) (dual g)

def atoms : Form → List Nat
  | .atom v => [v]
  | .no f => atoms f
  | .both f g | .any f g => atoms f ++ atoms g

def positive : Form → Prop
  | .atom _ => True
  | .no _ => False
  | .both f g | .any f g => positive f ∧ positive g

inductive IsNnf : Form → Prop
  | pos (v) : IsNnf (.atom v)
  | neg (v) : IsNnf (.no (.atom v))
  | both {f g} : IsNnf f → IsNnf g → IsNnf (.both f g)
  | any {f g} : IsNnf f → IsNnf g → IsNnf (.any f g)

inductive Derives (ctx : List Form) : Form → Prop
  | hyp {f} : f ∈ ctx → Derives ctx f
  | pair {f g} : Derives ctx f → Derives ctx g → Derives ctx (.both f g)
  | weaken {f} (g) : Derives ctx f → Derives ctx (.any f g)
  | detach {f g} : Derives ctx (.any (.no f) g) → Derives ctx f → Derives ctx g

def valid (f : Form) := ∀ w, holds w f = true
def satisfiable (f : Form) := ∃ w, holds w f = true

theorem middle_valid (f) : valid (.any f (.no f)) := by
  intro w
  simp [holds]

theorem atom_not_valid (v) : ¬ valid (.atom v) := by
  intro h
  have := h (fun _ => false)
  contradiction

theorem valid_satisfiable {f} (h : valid f) : satisfiable f := by
  exact ⟨fun _ => true, h _⟩

theorem valid_iff_unsat (f) : valid f ↔ ¬ satisfiable (.no f) := by
  simp [valid, satisfiable, holds]

theorem valid_both (f g) : valid (.both f g) ↔ valid f ∧ valid g := by
  simp [valid, holds, forall_and]

theorem holds_push_neg (w sign f) : holds w (push_neg sign f) = (holds w f == sign) := by
  induction f generalizing sign <;> cases sign <;> simp_all [push_neg, holds]

theorem valid_push_neg (f) : valid (push_neg true f) ↔ valid f := by
  simp [valid, holds_push_neg]

theorem push_neg_nnf (sign f) : IsNnf (push_neg sign f) := by
  induction f generalizing sign <;> grind [push_neg, IsNnf]

theorem nnf_fixed {f} (h : IsNnf f) : push_neg true f = f := by
  induction h <;> simp_all [push_neg]

theorem push_neg_idem (sign f) : push_neg true (push_neg sign f) = push_neg sign f := by
  apply nnf_fixed
  apply push_neg_nnf

theorem atoms_push_neg (sign f) : atoms (push_neg sign f) = atoms f := by
  fun_induction push_neg sign f <;> simp_all [atoms]

theorem atoms_nonempty (f) : atoms f ≠ [] := by
  induction f <;> simp_all [atoms]

theorem dual_dual (f) : dual (dual f) = f := by
  induction f <;> simp [dual, *]

theorem holds_dual (w f) : holds w (dual f) = !holds (fun v => !w v) f := by
  induction f <;> simp_all [dual, holds]

theorem positive_monotone {f} (h : positive f) {u w : Nat → Bool} (huw : ∀ v, u v = true → w v = true) :
    holds u f = true → holds w f = true := by
  induction f <;> grind [positive, holds]

theorem positive_all_true {f} (h : positive f) : holds (fun _ => true) f = true := by
  induction f <;> simp_all [positive, holds]

theorem derives_sound {ctx f w} (d : Derives ctx f) (h : ∀ g ∈ ctx, holds w g = true) : holds w f = true := by
  induction d <;> grind [holds]

theorem derives_cut {ctx ctx' f} (d : Derives ctx f) (h : ∀ g ∈ ctx, Derives ctx' g) : Derives ctx' f := by
  induction d with
  | hyp hm => exact h _ hm
  | pair _ _ ih1 ih2 => exact .pair ih1 ih2
  | weaken g _ ih => exact .weaken g ih
  | detach _ _ ih1 ih2 => exact .detach ih1 ih2

theorem derives_cons {ctx f} (g) (d : Derives ctx f) : Derives (g :: ctx) f := by
  apply derives_cut d
  intro k hk
  apply Derives.hyp
  simp [hk]

theorem derives_valid {f} (d : Derives [] f) : valid f := by
  intro w
  apply derives_sound d
  simp
