import type { Translation } from '../../../src/i18n/catalogue';
import type en from './en';

export default {
  signIn: 'Entrar',
  email: 'E-mail',
  forgot: 'Esqueceu sua senha?',
  forgotText: 'Informe seu e-mail e enviaremos um link para escolher uma nova.',
  sendLink: 'Enviar link',
  linkSent:
    'Se esse e-mail tiver uma conta, enviaremos um link. Se não chegar, fale com quem administra sua conta.',
  newPassword: 'Nova senha',
  passwordHint: 'Pelo menos 8 caracteres.',
  confirmation: 'Repita a senha',
  setPassword: 'Alterar senha',
  expiredTitle: 'O link expirou',
  expiredText: 'Ele venceu ou já foi usado. Peça um novo e tente novamente.',
  changedTitle: 'Sua senha foi definida',
  changedText: 'Agora você pode entrar como {{email}}.',
  firstAdministrator: 'Crie o primeiro administrador',
  createAccount: 'Criar conta',
  name: 'Nome',
  lastName: 'Sobrenome',
  phone: 'Telefone',
  you: 'Seus dados',
  signInDetails: 'E-mail e senha',
  currentPassword: 'Senha atual',
  currentPasswordHint:
    'Necessária para alterar seu e-mail ou senha. Seus outros aparelhos serão desconectados.',
  updated: 'Informações atualizadas',
  changeDistributor: 'Trocar de distribuidor',
  distributor: 'Distribuidor',
  distributorChanged: 'Agora você trabalha com {{name}}',
  noMailText:
    'Esta instalação não envia e-mail. Peça um novo link de senha a quem administra sua conta.',
  account: 'Conta',
  acceptInvitation: 'Aceite seu convite',
  choosePassword: 'Definir senha',
  otherSignedIn:
    '{{email}} está com a sessão aberta neste aparelho. Este link é de outra conta e não altera a dessa pessoa.',
  signsOtherOut: 'Ao entrar, a sessão de {{email}} será encerrada neste aparelho.',
  units: 'Unidades',
  'units.metric': 'Hectares e centímetros',
  'units.us': 'Acres e polegadas',
  unitsHint: 'Para suas telas e PDFs. Preços, doses e planilhas continuam no sistema métrico.',
} satisfies Translation<typeof en>;
