/-! Structural subtyping for message schemas, with its value semantics, widening and joins. -/

namespace Schema

inductive Ty where
  | any | never
  | range (lo hi : Nat)
  | pair (a b : Ty)
  | nullable (a : Ty)

inductive Val where
  | null
  | num (n : Nat)
  | pair (x y : Val)

inductive Sub : Ty → Ty → Prop where
  | any (a) : Sub a .any
  | never (a) : Sub .never a
  | range {l h l' h'} : l' ≤ l → h ≤ h' → Sub (.range l h) (.range l' h')
  | pair {a b a' b'} : Sub a a' → Sub b b' → Sub (.pair a b) (.pair a' b')
  | nullable {a a'} : Sub a a' → Sub (.nullable a) (.nullable a')

inductive Has : Val → Ty → Prop where
  | any (v) : Has v .any
  | num {n l h} : l ≤ n → n ≤ h → Has (.num n) (.range l h)
  | pair {x y a b} : Has x a → Has y b → Has (.pair x y) (.pair a b)
  | null (a) : Has .null (.nullable a)
  | some {v a} : Has v a → Has v (.nullable a)

def validate : Ty → Val → Bool
  | .any, _ => true
  | .never, _ => false
  | .range l h, .num n => l ≤ n && n ≤ h
  | .range _ _, _ => false
  | .pair a b, .pair x y => validate a x && validate b y
  | .pair _ _, _ => false
  | .nullable _, .null => true
  | .nullable a, v => validate a v

def Val.tightest : Val → Ty
  | .null => .nullable .never
  | .num n => .range n n
  | .pair x y => .pair x.tightest y.tightest

def Ty.widen (k : Nat) : Ty → Ty
  | .range l h => .range (l - k) (h + k)
  | .pair a b => .pair (a.widen k) (b.widen k)
  | .nullable a => .nullable (a.widen k)
  | t => t

def Ty.prune : Nat → Ty → Ty
  | 0, _ => .any
  | n + 1, .pair a b => .pair (a.prune n) (b.prune n)
  | n + 1, .nullable a => .nullable (a.prune n)
  | _ + 1, t => t

def Ty.depth : Ty → Nat
  | .pair a b => max a.depth b.depth + 1
  | .nullable a => a.depth + 1
  | _ => 0

def join : Ty → Ty → Ty
  | .never, t => t
  | t, .never => t
  | .range l h, .range l' h' => .range (min l l') (max h h')
  | .pair a b, .pair a' b' => .pair (join a a') (join b b')
  | .nullable a, .nullable a' => .nullable (join a a')
  | _, _ => .any

def joinAll : List Ty → Ty
  | [] => .never
  | t :: ts => join t (joinAll ts)

def Ty.tuple (a : Ty) : Nat → Ty
  | 0 => .nullable .never
  | n + 1 => .pair a (a.tuple n)

def pack : List Val → Val
  | [] => .null
  | v :: vs => .pair v (pack vs)

variable {a b c d : Ty} {v x y : Val}

theorem Sub.refl (a : Ty) : Sub a a := by
  induction a with
  | any => exact .any _
  | never => exact .never _
  | range l h => constructor <;> omega
  | pair a b iha ihb => exact .pair iha ihb
  | nullable a ih => exact .nullable ih

theorem any_sub_iff : Sub .any a ↔ a = .any := by
  constructor
  · intro h
    cases h
    rfl
  · rintro rfl
    constructor

theorem eq_never_of_sub (h : Sub a .never) : a = .never := by
  cases h
  rfl

theorem range_sub_range {l h l' h' : Nat} :
    Sub (.range l h) (.range l' h') ↔ l' ≤ l ∧ h ≤ h' := by
  constructor
  · intro hs
    cases hs
    omega
  · rintro ⟨h₁, h₂⟩
    exact .range h₁ h₂

theorem pair_sub_pair : Sub (.pair a b) (.pair c d) ↔ Sub a c ∧ Sub b d := by
  constructor
  · intro h
    cases h
    constructor <;> assumption
  · intro h
    exact .pair h.1 h.2

theorem nullable_sub_nullable : Sub a.nullable b.nullable ↔ Sub a b := by
  refine ⟨?_, .nullable⟩
  intro h
  cases h
  assumption

theorem sub_pair_inv (h : Sub c (.pair a b)) :
    c = .never ∨ ∃ a' b', c = .pair a' b' ∧ Sub a' a ∧ Sub b' b := by
  cases h with
  | never => simp
  | pair h₁ h₂ =>
    right
    exact ⟨_, _, rfl, h₁, h₂⟩

theorem range_not_sub_pair (l h : Nat) : ¬ Sub (.range l h) (.pair a b) := by
  intro hs
  cases hs

theorem Sub.trans (h₁ : Sub a b) (h₂ : Sub b c) : Sub a c := by
  induction h₁ generalizing c with
  | any =>
    cases h₂
    constructor
  | never => exact .never _
  | range hl hh =>
    cases h₂ with
    | any => constructor
    | range => constructor <;> omega
  | pair _ _ ih₁ ih₂ =>
    cases h₂ with
    | any => constructor
    | pair ha hb => exact .pair (ih₁ ha) (ih₂ hb)
  | nullable _ ih =>
    cases h₂ with
    | any => constructor
    | nullable h => exact .nullable (ih h)

theorem Sub.antisymm (h₁ : Sub a b) (h₂ : Sub b a) : a = b := by
  induction h₁ <;> cases h₂ <;> grind

@[simp] theorem has_never : ¬ Has v .never := by
  intro h
  cases h

@[simp] theorem has_any : Has v .any := by
  constructor

theorem has_range {l h : Nat} : Has v (.range l h) ↔ ∃ n, v = .num n ∧ l ≤ n ∧ n ≤ h := by
  constructor
  · intro hv
    cases hv with
    | num h₁ h₂ => exact ⟨_, rfl, h₁, h₂⟩
  · rintro ⟨n, rfl, h₁, h₂⟩
    exact .num h₁ h₂

theorem has_pair : Has v (.pair a b) ↔ ∃ x y, v = .pair x y ∧ Has x a ∧ Has y b := by
  constructor
  · intro hv
    cases hv with
    | pair h₁ h₂ => exact ⟨_, _, rfl, h₁, h₂⟩
  · rintro ⟨x, y, rfl, h₁, h₂⟩
    exact .pair h₁ h₂

theorem has_nullable : Has v a.nullable ↔ v = .null ∨ Has v a := by
  constructor
  · intro h
    cases h <;> simp [*]
  · rintro (rfl | h)
    · exact .null a
    · exact .some h

theorem has_nullable_twice : Has v a.nullable.nullable ↔ Has v a.nullable := by
  simp [has_nullable]

theorem range_empty {l h : Nat} (hl : h < l) : ¬ Has v (.range l h) := by
  rw [has_range]
  rintro ⟨n, -, h₁, h₂⟩
  omega

theorem pair_inhabited : (∃ v, Has v (.pair a b)) ↔ (∃ x, Has x a) ∧ ∃ y, Has y b := by
  constructor
  · rintro ⟨v, h⟩
    obtain ⟨x, y, -, hx, hy⟩ := has_pair.mp h
    exact ⟨⟨x, hx⟩, y, hy⟩
  · rintro ⟨⟨x, hx⟩, y, hy⟩
    exact ⟨.pair x y, .pair hx hy⟩

theorem validate_iff : validate a v ↔ Has v a := by
  induction a generalizing v with
  | any => simp [validate]
  | never => simp [validate]
  | range l h => cases v <;> simp [validate, has_range]
  | pair a b iha ihb => cases v <;> simp [validate, has_pair, iha, ihb, and_assoc]
  | nullable a ih => cases v <;> simp [validate, has_nullable, ih]

theorem Has.upcast (hv : Has v a) (h : Sub a b) : Has v b := by
  induction h generalizing v with
  | any => simp
  | never => simp at hv
  | range hl hh =>
    cases hv
    constructor <;> omega
  | pair _ _ ih₁ ih₂ =>
    obtain ⟨x, y, rfl, hx, hy⟩ := has_pair.mp hv
    exact .pair (ih₁ hx) (ih₂ hy)
  | nullable _ ih => grind [has_nullable]

theorem validate_mono (h : Sub a b) (hv : validate a v) : validate b v := by
  rw [validate_iff] at hv ⊢
  exact hv.upcast h

theorem not_sub_of_witness (ha : validate a v) (hb : validate b v = false) : ¬ Sub a b := by
  intro h
  have := validate_mono h ha
  simp_all

theorem sub_incomplete : ∃ a b, (∀ v, Has v a → Has v b) ∧ ¬ Sub a b := by
  refine ⟨.range 1 0, .never, ?_, ?_⟩
  · intro v h
    exact absurd h (range_empty (by omega))
  · intro h
    cases h

theorem has_tightest (v : Val) : Has v v.tightest := by
  induction v with
  | null => exact .null _
  | num n => simp [Val.tightest, has_range]
  | pair x y ihx ihy => exact .pair ihx ihy

theorem tightest_only (h : Has x y.tightest) : x = y := by
  induction y generalizing x with
  | null => simpa [Val.tightest, has_nullable] using h
  | num n =>
    obtain ⟨m, rfl, h₁, h₂⟩ := has_range.mp h
    grind
  | pair p q ihp ihq =>
    obtain ⟨u, w, rfl, hu, hw⟩ := has_pair.mp h
    rw [ihp hu, ihq hw]

theorem tightest_injective (h : x.tightest = y.tightest) : x = y := by
  apply tightest_only
  rw [← h]
  apply has_tightest

theorem widen_zero (a : Ty) : a.widen 0 = a := by
  induction a <;> simp_all [Ty.widen]

theorem widen_widen (a : Ty) (j k : Nat) : (a.widen j).widen k = a.widen (j + k) := by
  induction a <;> grind [Ty.widen]

theorem depth_widen (a : Ty) (k : Nat) : (a.widen k).depth = a.depth := by
  induction a <;> simp_all [Ty.widen, Ty.depth]

theorem sub_widen (a : Ty) (k : Nat) : Sub a (a.widen k) := by
  induction a <;> simp_all [Ty.widen, Sub.refl, range_sub_range, pair_sub_pair, Sub.nullable]

theorem widen_mono (h : Sub a b) (k : Nat) : Sub (a.widen k) (b.widen k) := by
  induction h with
  | any => exact .any _
  | never => exact .never _
  | range hl hh => apply Sub.range <;> omega
  | pair _ _ ih₁ ih₂ => exact .pair ih₁ ih₂
  | nullable _ ih => exact .nullable ih

theorem widen_le {j k : Nat} (h : j ≤ k) (a : Ty) : Sub (a.widen j) (a.widen k) := by
  obtain ⟨d, rfl⟩ := Nat.exists_eq_add_of_le h
  rw [← widen_widen]
  apply sub_widen

theorem sub_prune (n : Nat) (a : Ty) : Sub a (a.prune n) := by
  fun_induction Ty.prune n a <;> grind [Sub, Sub.refl]

theorem depth_prune (n : Nat) (a : Ty) : (a.prune n).depth ≤ n := by
  induction n generalizing a with
  | zero => simp [Ty.prune, Ty.depth]
  | succ n ih => cases a <;> grind [Ty.prune, Ty.depth]

theorem prune_shallow {n : Nat} (h : a.depth < n) : a.prune n = a := by
  fun_induction Ty.prune n a <;> grind [Ty.depth]

theorem shallow_supertype (a : Ty) (n : Nat) : ∃ b, Sub a b ∧ b.depth ≤ n := by
  exact ⟨a.prune n, sub_prune n a, depth_prune n a⟩

theorem join_self (a : Ty) : join a a = a := by
  induction a <;> simp_all [join]

theorem join_comm (a b : Ty) : join a b = join b a := by
  induction a generalizing b <;> cases b <;> simp only [join] <;> grind

theorem sub_join_left (a b : Ty) : Sub a (join a b) := by
  fun_induction join a b <;> grind [Sub, Sub.refl]

theorem sub_join_right (a b : Ty) : Sub b (join a b) := by
  rw [join_comm]
  apply sub_join_left

theorem has_join (h : Has v a ∨ Has v b) : Has v (join a b) := by
  rcases h with h | h
  · exact h.upcast (sub_join_left a b)
  · exact h.upcast (sub_join_right a b)

theorem sub_joinAll {ts : List Ty} (h : a ∈ ts) : Sub a (joinAll ts) := by
  induction ts with
  | nil => contradiction
  | cons t ts ih =>
    rcases List.mem_cons.mp h with rfl | h
    · apply sub_join_left
    · exact (ih h).trans (sub_join_right _ _)

theorem samples_have_schema (vs : List Val) (h : v ∈ vs) :
    Has v (joinAll (vs.map Val.tightest)) := by
  apply (has_tightest v).upcast
  apply sub_joinAll
  exact List.mem_map_of_mem h

theorem tuple_mono (h : Sub a b) (n : Nat) : Sub (a.tuple n) (b.tuple n) := by
  induction n with
  | zero => apply Sub.refl
  | succ n ih => exact .pair h ih

theorem has_pack {vs : List Val} (h : ∀ v ∈ vs, Has v a) : Has (pack vs) (a.tuple vs.length) := by
  induction vs with
  | nil => exact .null _
  | cons v vs ih => apply Has.pair <;> grind

theorem tuple_unpack {n : Nat} (h : Has v (a.tuple n)) : ∃ vs, v = pack vs ∧ vs.length = n := by
  induction n generalizing v with
  | zero =>
    refine ⟨[], ?_, rfl⟩
    simpa [Ty.tuple, has_nullable, pack] using h
  | succ n ih =>
    obtain ⟨x, y, rfl, -, hy⟩ := has_pair.mp h
    obtain ⟨vs, rfl, rfl⟩ := ih hy
    exact ⟨x :: vs, rfl, rfl⟩

end Schema
