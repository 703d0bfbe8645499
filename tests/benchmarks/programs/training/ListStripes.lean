/-! Taking every other element of a list, braiding two lists, and working on adjacent couples. -/

open List

universe u

variable {α β : Type u}

def stripe : Bool → List α → List α
  | _, [] => []
  | true, x :: xs => x :: stripe false xs
  | false, _ :: xs => stripe true xs

def braid : List α → List α → List α
  | [], r => r
  | l, [] => l
  | x :: l, y :: r => x :: y :: braid l r

def couples : List α → List (α × α)
  | x :: y :: l => (x, y) :: couples l
  | _ => []

def uncouple : List (α × α) → List α
  | [] => []
  | (x, y) :: l => x :: y :: uncouple l

def swapCouples : List α → List α
  | x :: y :: l => y :: x :: swapCouples l
  | l => l

def knockout (f : α → α → α) : List α → List α
  | x :: y :: l => f x y :: knockout f l
  | l => l

def stripeRev (on : Bool) (acc : List α) : List α → List α
  | [] => acc
  | x :: xs => stripeRev (!on) (if on then x :: acc else acc) xs

theorem stripe_sublist (b : Bool) (l : List α) : stripe b l <+ l := by
  fun_induction stripe b l <;> grind

theorem stripe_false (l : List α) : stripe false l = stripe true l.tail := by
  cases l <;> simp [stripe]

theorem length_stripe (b : Bool) (l : List α) : (stripe b l).length = (l.length + b.toNat) / 2 := by
  induction l generalizing b with
  | nil => cases b <;> simp [stripe]
  | cons x xs ih =>
    cases b
    · simp [stripe, ih]
    · simp [stripe, ih]
      omega

theorem length_stripe_lt (b : Bool) {l : List α} (h : 2 ≤ l.length) :
    (stripe b l).length < l.length := by
  rw [length_stripe]
  have := b.toNat_le
  omega

theorem stripe_true_eq_nil {l : List α} : stripe true l = [] ↔ l = [] := by
  cases l <;> simp [stripe]

theorem getElem?_stripe_true (l : List α) (i : Nat) : (stripe true l)[i]? = l[2 * i]? := by
  induction i generalizing l with
  | zero => cases l <;> simp [stripe]
  | succ i ih =>
    rcases l with _ | ⟨x, _ | ⟨y, l⟩⟩ <;> simp [stripe, Nat.mul_succ, ih]

theorem getElem?_stripe_false (l : List α) (i : Nat) : (stripe false l)[i]? = l[2 * i + 1]? := by
  rw [stripe_false, getElem?_stripe_true]
  simp

theorem mem_stripe_true {l : List α} {a : α} : a ∈ stripe true l ↔ ∃ i, l[2 * i]? = some a := by
  rw [mem_iff_getElem?]
  simp only [getElem?_stripe_true]

theorem stripe_map (f : α → β) (b : Bool) (l : List α) :
    stripe b (l.map f) = (stripe b l).map f := by
  fun_induction stripe b l <;> simp_all [stripe]

theorem stripe_take (l : List α) (n : Nat) :
    stripe true (l.take (2 * n)) = (stripe true l).take n := by
  ext1 i
  simp only [getElem?_stripe_true, getElem?_take]
  grind

theorem stripe_drop (l : List α) (n : Nat) :
    stripe true (l.drop (2 * n)) = (stripe true l).drop n := by
  apply ext_getElem?
  intro i
  simp [getElem?_stripe_true, Nat.mul_add]

theorem stripe_append (b : Bool) (l r : List α) :
    stripe b (l ++ r) = stripe b l ++ stripe (if l.length % 2 = 0 then b else !b) r := by
  fun_induction stripe b l <;> grind [stripe]

theorem stripe_prefix (b : Bool) {l r : List α} (h : l <+: r) : stripe b l <+: stripe b r := by
  obtain ⟨t, rfl⟩ := h
  rw [stripe_append]
  exact prefix_append _ _

theorem stripes_perm (l : List α) : stripe true l ++ stripe false l ~ l := by
  induction l with
  | nil => rfl
  | cons x xs ih =>
    simp only [stripe, cons_append, perm_cons]
    exact perm_append_comm.trans ih

theorem mem_stripes {l : List α} {a : α} : a ∈ l ↔ ∃ b, a ∈ stripe b l := by
  rw [← (stripes_perm l).mem_iff]
  simp [or_comm]

theorem stripes_disjoint {l : List α} (h : l.Nodup) {a : α} (ha : a ∈ stripe true l) :
    a ∉ stripe false l := by
  rw [← (stripes_perm l).nodup_iff, nodup_append] at h
  intro hb
  exact h.2.2 a ha a hb rfl

theorem stripeRev_eq (b : Bool) (acc l : List α) :
    stripeRev b acc l = (stripe b l).reverse ++ acc := by
  induction l generalizing b acc with
  | nil => simp [stripeRev, stripe]
  | cons x xs ih => cases b <;> simp [stripeRev, stripe, ih]

@[simp] theorem braid_nil (l : List α) : braid l [] = l := by
  cases l <;> rfl

theorem braid_cons (x : α) (l r : List α) : braid (x :: l) r = x :: braid r l := by
  induction r generalizing x l with
  | nil => simp [braid]
  | cons y r ih =>
    cases l with
    | nil => simp [braid]
    | cons z l => simp [braid, ih]

theorem braid_stripes (l : List α) : braid (stripe true l) (stripe false l) = l := by
  induction l with
  | nil => rfl
  | cons x xs ih => simp [stripe, braid_cons, ih]

theorem eq_of_stripes {l r : List α} (h : ∀ b, stripe b l = stripe b r) : l = r := by
  rw [← braid_stripes l, h, h, braid_stripes]

theorem braid_perm (l r : List α) : braid l r ~ l ++ r := by
  fun_induction braid l r with
  | case1 => simp
  | case2 => simp
  | case3 x l y r ih =>
    apply Perm.cons
    exact (ih.cons y).trans perm_middle.symm

theorem length_braid (l r : List α) : (braid l r).length = l.length + r.length := by
  simp [(braid_perm l r).length_eq]

theorem braid_comm_perm (l r : List α) : braid l r ~ braid r l := by
  calc braid l r ~ l ++ r := braid_perm l r
    _ ~ r ++ l := perm_append_comm
    _ ~ braid r l := (braid_perm r l).symm

theorem sublist_braid_left (l r : List α) : l <+ braid l r := by
  fun_induction braid l r <;> grind

theorem sublist_braid_right (l r : List α) : r <+ braid l r := by
  cases l with
  | nil => simp [braid]
  | cons x l =>
    rw [braid_cons]
    exact (sublist_braid_left r l).cons x

theorem stripe_braid {l r : List α} (h : l.length = r.length) (b : Bool) :
    stripe b (braid l r) = if b then l else r := by
  induction l generalizing r with
  | nil =>
    obtain rfl : r = [] := by simpa using h.symm
    simp [stripe]
  | cons x l ih =>
    obtain _ | ⟨y, r⟩ := r
    · simp at h
    · have := ih (r := r) (by simpa using h)
      cases b <;> simpa [braid, stripe] using this

theorem getElem?_braid_even {l r : List α} (h : l.length = r.length) (i : Nat) :
    (braid l r)[2 * i]? = l[i]? := by
  rw [← getElem?_stripe_true, stripe_braid h]
  rfl

theorem length_couples (l : List α) : (couples l).length = l.length / 2 := by
  fun_induction couples l with
  | case1 x y l ih => grind
  | case2 l h =>
    rcases l with _ | ⟨x, _ | ⟨y, l⟩⟩
    · simp
    · simp
    · exact (h x y l rfl).elim

theorem couples_uncouple (l : List (α × α)) : couples (uncouple l) = l := by
  fun_induction uncouple l <;> simp_all [couples]

theorem uncouple_inj {l r : List (α × α)} : uncouple l = uncouple r ↔ l = r := by
  constructor
  · intro h
    simpa [couples_uncouple] using congrArg couples h
  · intro h
    rw [h]

theorem length_uncouple (l : List (α × α)) : (uncouple l).length = 2 * l.length := by
  fun_induction uncouple l <;> grind

theorem uncouple_couples_prefix (l : List α) : uncouple (couples l) <+: l := by
  fun_induction couples l <;> simp_all [uncouple]

theorem uncouple_couples {l : List α} (h : l.length % 2 = 0) : uncouple (couples l) = l := by
  apply (uncouple_couples_prefix l).eq_of_length
  rw [length_uncouple, length_couples]
  omega

theorem even_iff_uncouple (l : List α) : l.length % 2 = 0 ↔ ∃ c, uncouple c = l := by
  constructor
  · intro h
    exact ⟨couples l, uncouple_couples h⟩
  · rintro ⟨c, rfl⟩
    simp [length_uncouple]

theorem infix_of_mem_couples {l : List α} {a b : α} (h : (a, b) ∈ couples l) : [a, b] <:+: l := by
  fun_induction couples l with
  | case1 x y l ih =>
    rw [mem_cons] at h
    rcases h with h | h
    · cases h
      exact ⟨[], l, rfl⟩
    · exact infix_cons (infix_cons (ih h))
  | case2 => simp at h

theorem rel_of_mem_couples {R : α → α → Prop} {l : List α} {a b : α} (hl : l.Pairwise R)
    (h : (a, b) ∈ couples l) : R a b := by
  have := hl.sublist (infix_of_mem_couples h).sublist
  simpa using this

theorem swapCouples_perm (l : List α) : swapCouples l ~ l := by
  fun_induction swapCouples l with
  | case1 x y l ih => exact ih.swap' x y
  | case2 => rfl

theorem swapCouples_swapCouples (l : List α) : swapCouples (swapCouples l) = l := by
  fun_induction swapCouples l <;> grind [swapCouples]

theorem swapCouples_braid {l r : List α} (h : l.length = r.length) :
    swapCouples (braid l r) = braid r l := by
  induction l generalizing r with
  | nil => cases r <;> simp_all [swapCouples]
  | cons x l ih => cases r <;> simp_all [braid, swapCouples]

theorem swapCouples_uncouple (l : List (α × α)) :
    swapCouples (uncouple l) = uncouple (l.map Prod.swap) := by
  fun_induction uncouple l <;> simp_all [swapCouples, uncouple]

theorem knockout_sum (l : List Nat) : (knockout (· + ·) l).sum = l.sum := by
  fun_induction knockout (fun a b : Nat => a + b) l <;> grind

theorem knockout_foldl {f : α → α → α} (assoc : ∀ a b c, f (f a b) c = f a (f b c)) (a : α)
    (l : List α) : (knockout f l).foldl f a = l.foldl f a := by
  fun_induction knockout f l generalizing a with
  | case1 x y l ih => simp only [foldl_cons, ih, assoc]
  | case2 => rfl

theorem knockout_sublist {f : α → α → α} (h : ∀ a b, f a b = a ∨ f a b = b) (l : List α) :
    knockout f l <+ l := by
  fun_induction knockout f l with
  | case1 x y l ih =>
    rcases h x y with e | e <;> rw [e]
    · exact (ih.cons y).cons_cons x
    · exact (ih.cons_cons y).cons x
  | case2 => simp

theorem knockout_forall {f : α → α → α} {P : α → Prop} (hf : ∀ a b, P a → P b → P (f a b))
    {l : List α} (h : ∀ x ∈ l, P x) : ∀ x ∈ knockout f l, P x := by
  fun_induction knockout f l with
  | case1 x y l ih =>
    simp only [forall_mem_cons] at h ⊢
    obtain ⟨hx, hy, hl⟩ := h
    exact ⟨hf x y hx hy, ih hl⟩
  | case2 => exact h

theorem knockout_uncouple (f : α → α → α) (l : List (α × α)) :
    knockout f (uncouple l) = l.map fun e => f e.1 e.2 := by
  induction l <;> simp_all [knockout, uncouple]
