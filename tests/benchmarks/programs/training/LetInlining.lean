/-! Formulas with local definitions: free names, substitution, folding and dead binding removal. -/

namespace Sheet

inductive Formula where
  | const (k : Int)
  | name (x : String)
  | plus (a b : Formula)
  | scale (k : Int) (a : Formula)
  | bind (x : String) (a body : Formula)

abbrev Env := String → Int

def put (ρ : Env) (x : String) (v : Int) : Env := fun y => if y = x then v else ρ y

namespace Formula

def value (ρ : Env) : Formula → Int
  | const k => k
  | name x => ρ x
  | plus a b => a.value ρ + b.value ρ
  | scale k a => k * a.value ρ
  | bind x a b => b.value (put ρ x (a.value ρ))

def uses (y : String) : Formula → Bool
  | const _ => false
  | name x => x == y
  | plus a b => a.uses y || b.uses y
  | scale _ a => a.uses y
  | bind x a b => a.uses y || (x != y && b.uses y)

def nodes : Formula → Nat
  | const _ | name _ => 1
  | plus a b | bind _ a b => a.nodes + b.nodes + 1
  | scale _ a => a.nodes + 1

def fix (y : String) (v : Int) : Formula → Formula
  | const k => const k
  | name x => if x = y then const v else name x
  | plus a b => plus (a.fix y v) (b.fix y v)
  | scale k a => scale k (a.fix y v)
  | bind x a b => bind x (a.fix y v) (if x = y then b else b.fix y v)

def mkPlus : Formula → Formula → Formula
  | const j, const k => const (j + k)
  | a, b => plus a b

def mkScale (k : Int) (a : Formula) : Formula :=
  if k = 0 then const 0 else if k = 1 then a else scale k a

def mkBind (x : String) (a b : Formula) : Formula := if b.uses x then bind x a b else b

def tidy : Formula → Formula
  | plus a b => mkPlus a.tidy b.tidy
  | scale k a => mkScale k a.tidy
  | bind x a b => mkBind x a.tidy b.tidy
  | e => e

def passes : Nat → Formula → Formula
  | 0, e => e
  | n + 1, e => passes n e.tidy

def fixAll : List (String × Int) → Formula → Formula
  | [], e => e
  | (x, v) :: r, e => fixAll r (e.fix x v)

def Closed (e : Formula) : Prop := ∀ x, e.uses x = false

def Alike (a b : Formula) : Prop := ∀ ρ, a.value ρ = b.value ρ

inductive Rewrites : Formula → Formula → Prop where
  | swap (a b) : Rewrites (plus a b) (plus b a)
  | spread (k a b) : Rewrites (scale k (plus a b)) (plus (scale k a) (scale k b))
  | inline (x v b) : Rewrites (bind x (const v) b) (b.fix x v)
  | left {a a'} (b) : Rewrites a a' → Rewrites (plus a b) (plus a' b)
  | body {b b'} (x a) : Rewrites b b' → Rewrites (bind x a b) (bind x a b')

@[simp] theorem put_here (ρ : Env) (x : String) (v : Int) : put ρ x v x = v := by
  simp [put]

theorem put_shadow (ρ : Env) (x : String) (v w : Int) : put (put ρ x v) x w = put ρ x w := by
  funext y
  by_cases h : y = x <;> simp [put, h]

theorem put_swap (ρ : Env) {x y : String} (h : x ≠ y) (v w : Int) :
    put (put ρ x v) y w = put (put ρ y w) x v := by
  funext z
  grind [put]

theorem put_noop (ρ : Env) (x : String) : put ρ x (ρ x) = ρ := by
  ext y
  grind [put]

theorem nodes_pos (e : Formula) : 1 ≤ e.nodes := by
  cases e <;> simp [nodes]

theorem value_agree (e : Formula) {ρ τ : Env} (h : ∀ x, e.uses x → ρ x = τ x) :
    e.value ρ = e.value τ := by
  induction e generalizing ρ τ with
  | const k => rfl
  | name x => simpa [uses, value] using h
  | plus a b iha ihb =>
    simp only [value]
    rw [iha (τ := τ), ihb (τ := τ)] <;> grind [uses]
  | scale k a ih =>
    simp only [value]
    rw [ih h]
  | bind x a b iha ihb =>
    have ha : a.value ρ = a.value τ := by
      apply iha
      grind [uses]
    simp only [value, ha]
    apply ihb
    grind [uses, put]

theorem value_put_unused {e : Formula} {x : String} (h : e.uses x = false) (ρ : Env) (v : Int) :
    e.value (put ρ x v) = e.value ρ := by
  apply value_agree
  intro y hy
  grind [put]

theorem value_closed {e : Formula} (h : e.Closed) (ρ τ : Env) : e.value ρ = e.value τ := by
  apply value_agree
  intro x hx
  simp [h x] at hx

theorem closed_is_const {e : Formula} (h : e.Closed) : ∃ k, Alike e (const k) := by
  refine ⟨e.value fun _ => 0, fun ρ => ?_⟩
  exact value_closed h _ _

theorem closed_plus (a b : Formula) : (plus a b).Closed ↔ a.Closed ∧ b.Closed := by
  simp [Closed, uses, forall_and]

theorem not_closed_name (x : String) : ¬ (name x).Closed := by
  intro h
  specialize h x
  simp [uses] at h

theorem value_fix (e : Formula) (y : String) (v : Int) (ρ : Env) :
    (e.fix y v).value ρ = e.value (put ρ y v) := by
  induction e generalizing ρ with
  | const k => rfl
  | name x => grind [fix, value, put]
  | plus a b iha ihb => simp [fix, value, iha, ihb]
  | scale k a ih => simp [fix, value, ih]
  | bind x a b iha ihb =>
    by_cases h : x = y
    · simp [fix, value, h, iha, put_shadow]
    · simp [fix, value, h, iha, ihb, put_swap ρ h]

theorem uses_fix (e : Formula) (x y : String) (v : Int) :
    (e.fix y v).uses x = (e.uses x && x != y) := by
  induction e <;> grind [fix, uses]

theorem nodes_fix (e : Formula) (y : String) (v : Int) : (e.fix y v).nodes = e.nodes := by
  induction e <;> grind [fix, nodes]

theorem fix_unused {e : Formula} {y : String} (h : e.uses y = false) (v : Int) :
    e.fix y v = e := by
  induction e <;> grind [fix, uses]

theorem fix_fix (e : Formula) (y : String) (v w : Int) : (e.fix y v).fix y w = e.fix y v := by
  apply fix_unused
  simp [uses_fix]

theorem fix_comm (e : Formula) {x y : String} (h : x ≠ y) (v w : Int) :
    (e.fix x v).fix y w = (e.fix y w).fix x v := by
  induction e <;> grind [fix]

theorem fix_eq_self_iff (e : Formula) (y : String) (v : Int) :
    e.fix y v = e ↔ e.uses y = false := by
  constructor
  · intro h
    rw [← h, uses_fix]
    simp
  · intro h
    exact fix_unused h v

theorem value_mkPlus (a b : Formula) (ρ : Env) : (mkPlus a b).value ρ = a.value ρ + b.value ρ := by
  unfold mkPlus
  split <;> rfl

theorem value_mkScale (k : Int) (a : Formula) (ρ : Env) :
    (mkScale k a).value ρ = k * a.value ρ := by
  fun_cases mkScale k a <;> simp_all [value]

theorem value_mkBind (x : String) (a b : Formula) (ρ : Env) :
    (mkBind x a b).value ρ = b.value (put ρ x (a.value ρ)) := by
  unfold mkBind
  split
  · rfl
  · rw [value_put_unused]
    simp_all

theorem value_tidy (e : Formula) (ρ : Env) : e.tidy.value ρ = e.value ρ := by
  induction e generalizing ρ <;> simp_all [tidy, value, value_mkPlus, value_mkScale, value_mkBind]

theorem nodes_mkPlus (a b : Formula) : (mkPlus a b).nodes ≤ a.nodes + b.nodes + 1 := by
  fun_cases mkPlus a b <;> simp [nodes]

theorem nodes_mkScale (k : Int) (a : Formula) : (mkScale k a).nodes ≤ a.nodes + 1 := by
  grind [mkScale, nodes]

theorem nodes_mkBind (x : String) (a b : Formula) :
    (mkBind x a b).nodes ≤ a.nodes + b.nodes + 1 := by
  unfold mkBind
  split
  · simp [nodes]
  · omega

theorem nodes_tidy (e : Formula) : e.tidy.nodes ≤ e.nodes := by
  induction e with
  | const | name => simp [tidy]
  | plus a b iha ihb =>
    have := nodes_mkPlus a.tidy b.tidy
    grind [tidy, nodes]
  | scale k a ih =>
    have := nodes_mkScale k a.tidy
    grind [tidy, nodes]
  | bind x a b iha ihb =>
    have := nodes_mkBind x a.tidy b.tidy
    grind [tidy, nodes]

theorem uses_mkPlus (a b : Formula) (x : String) :
    (mkPlus a b).uses x = (a.uses x || b.uses x) := by
  unfold mkPlus
  split <;> simp [uses]

theorem uses_tidy {e : Formula} {x : String} (h : e.tidy.uses x) : e.uses x := by
  induction e <;> grind [tidy, uses, uses_mkPlus, mkScale, mkBind]

theorem closed_tidy {e : Formula} (h : e.Closed) : e.tidy.Closed := by
  intro x
  have := @uses_tidy e x
  simpa [h x] using this

theorem value_passes (n : Nat) (e : Formula) (ρ : Env) : (passes n e).value ρ = e.value ρ := by
  induction n generalizing e <;> simp_all [passes, value_tidy]

theorem nodes_passes (n : Nat) (e : Formula) : (passes n e).nodes ≤ e.nodes := by
  induction n generalizing e with
  | zero => simp [passes]
  | succ n ih => exact Nat.le_trans (ih e.tidy) (nodes_tidy e)

theorem passes_add (m n : Nat) (e : Formula) : passes (m + n) e = passes m (passes n e) := by
  induction n generalizing e with
  | zero => rfl
  | succ n ih => rw [← Nat.add_assoc, passes, ih, passes]

theorem passes_stable {e : Formula} (h : e.tidy = e) (n : Nat) : passes n e = e := by
  induction n <;> simp_all [passes]

theorem nodes_passes_anti {m n : Nat} (h : m ≤ n) (e : Formula) :
    (passes n e).nodes ≤ (passes m e).nodes := by
  obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le h
  rw [Nat.add_comm, passes_add]
  apply nodes_passes

theorem uses_fixAll (r : List (String × Int)) (e : Formula) (x : String) :
    (fixAll r e).uses x ↔ e.uses x ∧ x ∉ r.map (·.1) := by
  fun_induction fixAll r e <;> grind [uses_fix]

theorem closed_fixAll {r : List (String × Int)} {e : Formula}
    (h : ∀ x, e.uses x → x ∈ r.map (·.1)) : (fixAll r e).Closed := by
  intro x
  have := uses_fixAll r e x
  grind

theorem value_fixAll (r : List (String × Int)) (e : Formula) (ρ : Env) :
    (fixAll r e).value ρ = e.value (r.foldr (fun p τ => put τ p.1 p.2) ρ) := by
  fun_induction fixAll r e <;> simp_all [value_fix]

theorem alike_bind_self (x : String) (b : Formula) : Alike (bind x (name x) b) b := by
  intro ρ
  simp [value, put_noop]

theorem alike_hoist {x : String} {c : Formula} (h : c.uses x = false) (a b : Formula) :
    Alike (plus (bind x a b) c) (bind x a (plus b c)) := by
  intro ρ
  simp only [value]
  rw [value_put_unused h]

theorem alike_reorder {x y : String} {a b : Formula} (h : x ≠ y) (ha : a.uses y = false)
    (hb : b.uses x = false) (c : Formula) :
    Alike (bind x a (bind y b c)) (bind y b (bind x a c)) := by
  intro ρ
  simp only [value]
  rw [value_put_unused ha, value_put_unused hb, put_swap ρ h]

theorem alike_names {x y : String} (h : Alike (name x) (name y)) : y = x := by
  have := h (put (fun _ => 0) x 1)
  grind [value, put]

theorem rewrites_alike {a b : Formula} (h : Rewrites a b) : Alike a b := by
  intro ρ
  induction h generalizing ρ with
  | swap a b => exact Int.add_comm _ _
  | spread k a b => simp [value, Int.mul_add]
  | inline x v b => simp [value, value_fix]
  | left b _ ih => simp [value, ih]
  | body x a _ ih => exact ih _

theorem rewrites_uses {a b : Formula} (h : Rewrites a b) (y : String) : b.uses y = a.uses y := by
  induction h <;> grind [uses, uses_fix]

theorem rewrites_closed {a b : Formula} (h : Rewrites a b) (ha : a.Closed) : b.Closed := by
  intro x
  rw [rewrites_uses h]
  exact ha x

theorem rewrites_growth {a b : Formula} (h : Rewrites a b) : b.nodes ≤ a.nodes + 1 := by
  induction h <;> grind [nodes, nodes_fix]

theorem const_normal (k : Int) : ¬ ∃ e, Rewrites (const k) e := by
  rintro ⟨e, h⟩
  cases h

end Formula

end Sheet
